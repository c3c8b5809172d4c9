#pragma once

#include "ui/widgets/pages/page.h"

namespace towerlab {

/// The manual, the desk's language, and which version this is.
class HelpPage : public Page {
  Q_OBJECT

 public:
  /// `place` is as ManualView takes it.
  explicit HelpPage(const QString& place);

 Q_SIGNALS:
  void languageChosen(const QString& language);
};

/// The same manual over a dialog, which must stay open.
void showManualOver(QWidget* dialog, const QString& place);

}  // namespace towerlab
