#pragma once

#include <QPrinter>

#include <functional>
#include <memory>

namespace towerlab {

/// Returns at once: false if there is nothing to print to. `fileStem` names a PDF, where there is no printer.
bool askForPrinter(QWidget* parent, const QPageSize& paper, const QString& fileStem,
                   const std::function<void(const std::shared_ptr<QPrinter>&)>& onChosen);

}  // namespace towerlab
