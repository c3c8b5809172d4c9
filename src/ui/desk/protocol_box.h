#pragma once

#include <QComboBox>

#include "ui/desk/desk.h"

namespace towerlab {

/// Offers the shipped protocols and any file, and describes the chosen one.
class ProtocolBox : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(ProtocolBox)

 public:
  /// `onChosen` is called for the first one too.
  ProtocolBox(Desk& desk, std::function<void(std::shared_ptr<const Protocol>)> onChosen);

  /// A shipped id, or a file.
  std::string chosen() const { return list_->currentData().toString().toStdString(); }

 private:
  void openFile();
  void add(const QString& name, std::shared_ptr<const Protocol> protocol);
  void describe();

  Desk& desk_;
  std::function<void(std::shared_ptr<const Protocol>)> onChosen_;
  QComboBox* list_;
  QLabel* description_;
  std::map<QString, std::shared_ptr<const Protocol>> protocols_;
};

}  // namespace towerlab
