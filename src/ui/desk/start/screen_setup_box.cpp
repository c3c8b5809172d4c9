#include "ui/desk/start/screen_setup_box.h"

#include <QGuiApplication>
#include <QScreen>

namespace towerlab {

ScreenSetupBox::ScreenSetupBox(QWidget* parent, const ScreenSetup& initial)
    : QComboBox(parent), initial_(initial) {
  setObjectName("screenSetup");
  setAccessibleName(tr("Screens"));
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  setMinimumHeight(fontMetrics().height() + 14);
  for (const auto change : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved}) {
    connect(qGuiApp, change, this, &ScreenSetupBox::listChoices);
  }
  listChoices();
}

void ScreenSetupBox::listChoices() {
  clear();
  choices_.clear();
  const auto add = [this](const QString& text, std::optional<int> screen, std::optional<bool> hasPanel) {
    choices_.push_back({screen, hasPanel, initial_.isWindowed});
    addItem(text);
  };
  if (initial_.screen || initial_.hasPanel) {
    add(tr("Use the screens as the command line said"), initial_.screen, initial_.hasPanel);
  }
  add(tr("Test on this screen, with the examiner’s panel on the other"), std::nullopt, std::nullopt);
  add(tr("Test on this screen, with no examiner’s panel"), std::nullopt, false);
  const QList<QScreen*> screens = QGuiApplication::screens();
  for (int index = 0; index < screens.size(); ++index) {
    const QSize size = screens[index]->size() * screens[index]->devicePixelRatio();
    add(tr("Test on screen %1 (%2, %3 × %4), with the panel on the other")
            .arg(QString::number(index + 1), screens[index]->name(), QString::number(size.width()),
                 QString::number(size.height())),
        index, std::nullopt);
  }
  setVisible(screens.size() > 1);
}

}  // namespace towerlab
