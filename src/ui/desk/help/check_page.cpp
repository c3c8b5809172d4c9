#include "ui/desk/help/check_page.h"

#include <QDir>

#include "exchange/io/output_file.h"
#include "ui/widgets/cards.h"

namespace towerlab {

CheckPage::CheckPage(Desk& desk)
    : desk_(desk),
      header_(new PageHeader("check", tr("Check of this computer"),
                             tr("Press the dot each time that it moves, with the mouse, finger or pen that "
                                "participants will use. The program slows itself down meanwhile."))),
      pad_(new PressPad),
      save_(withIcon("download", makeCommandButton("saveCheckButton", tr("Save the result…"), this,
                                                   &CheckPage::save, Emphasis::Primary))),
      results_(new QVBoxLayout) {
  setManualPage(this, "reference/timing.md#check-a-computer");
  header_->addBackLink(tr("Back"), this);
  header_->addButton(save_);
  save_->hide();
  QVBoxLayout* body = layOutPage(this).body;
  body->addWidget(header_);
  body->addWidget(pad_, 1);
  body->addLayout(results_);
  setFocusProxy(pad_);
  connect(pad_, &PressPad::filled, this, &CheckPage::measureTheRest);
}

void CheckPage::measureTheRest() {
  pad_->hide();
  results_->addStretch();
  header_->setSubtitle(tr("Now the clock and the disk. This takes a few seconds."));
  desk_.run(
      this,
      [measured = pad_->measured(), path = desk_.access().path] {
        ComputerCheck check = measured;
        measureClock(check, std::chrono::seconds(4));
        measureDisk(check, path);
        return findingsOf(check);
      },
      [this](std::vector<CheckFinding> findings) { display(std::move(findings)); });
}

void CheckPage::display(std::vector<CheckFinding> findings) {
  findings_ = std::move(findings);
  header_->setSubtitle(verdictOf(findings_));
  for (const CheckFinding& finding : findings_) {
    auto* card = new Card(finding.subject);
    card->addToTitle(finding.advice.isEmpty() ? makeChip(tr("Good"), Tone::Good)
                                              : makeChip(tr("Needs attention"), Tone::Doubt));
    card->column()->addWidget(makeLabel("checkResult", finding.result));
    if (!finding.advice.isEmpty()) {
      card->column()->addWidget(makeCaution("checkAdvice", finding.advice));
    }
    results_->insertWidget(results_->count() - 1, card);
  }
  results_->insertWidget(results_->count() - 1,
                         makeQuietLabel({}, tr("The delays of the mouse and the screen themselves cannot be "
                                               "measured from here. Compare times only "
                                               "between computers with the same equipment.")));
  save_->show();
  setFocusProxy(save_);
  save_->setFocus();
}

void CheckPage::save() {
  askForFiles(this,
              {.title = tr("Save the result"),
               .filters = {tr("Text (*.txt)")},
               .suggestedName = "computer-check.txt"},
              [this](const QStringList& paths) {
                desk_.run(
                    this,
                    [path = paths.front(), text = checkText(findings_).toStdString()] {
                      writeFile(path.toStdString(), [&](const TextSink& sink) { sink(text); });
                    },
                    [this, path = paths.front()] {
                      header_->setSubtitle(tr("The result is in %1").arg(QDir::toNativeSeparators(path)));
                    });
              });
}

}  // namespace towerlab
