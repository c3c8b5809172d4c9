#include "ui/desk/help/help_page.h"

#include <QDialog>
#include <QScreen>

#include "drawing/theme.h"
#include "report/sentences.h"
#include "session/session.h"
#include "ui/desk/help/manual_view.h"
#include "ui/desk/shell/desk_language.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/pages/page_header.h"

namespace towerlab {

HelpPage::HelpPage(const QString& place) {
  for (const auto& [code, name] : deskLanguages()) {
    QAction* action = addAction(name, this, [this, language = code] { Q_EMIT languageChosen(language); });
    action->setObjectName("language " + code);
  }
  auto* header = new PageHeader("help", tr("Help"),
                                translationNotice().isEmpty()
                                    ? QString()
                                    : inOneLine({translationNotice(), tr("The manual is in English.")}));
  header->addBackLink(tr("Back"), this);
  header->addButton(withMenu(
      withIcon("languages", makeButton("languageButton", tr("Language"), Emphasis::Secondary)), actions()));
  header->addButton(makeCommandButton("aboutButton", tr("About towerlab"), this, [this] {
    showMessage(this, "towerlab " + QString::fromUtf8(programVersion()) + "\n\n" +
                          tr("It gives and scores the Tower of Hanoi and the Tower of London. It describes a "
                             "performance, and makes no diagnosis."));
  }));
  auto* manual = new ManualView(place);
  QVBoxLayout* body = layOutPage(this).body;
  body->addWidget(header);
  body->addWidget(manual, 1);
  setFocusProxy(manual);
}

void showManualOver(QWidget* dialog, const QString& place) {
  auto* window = new QDialog(dialog);
  window->setObjectName("manualDialog");
  window->setAttribute(Qt::WA_DeleteOnClose);
  window->setWindowTitle(HelpPage::tr("Help"));
  auto* manual = new ManualView(place);
  auto* column = new QVBoxLayout(window);
  column->addWidget(manual, 1);
  column->addWidget(makeCommandButton("closeManualButton", HelpPage::tr("Close"), window, &QDialog::accept,
                                      Emphasis::Primary),
                    0, Qt::AlignRight);
  window->resize(QSize(1100, 700).boundedTo(dialog->screen()->availableSize() - QSize(40, 60)));
  window->open();
}

}  // namespace towerlab
