#include "ui/desk/start/protocol_box.h"

#include "drawing/colours.h"
#include "operations/sessions/history.h"
#include "report/session_text.h"
#include "ui/desk/database/encoding_chooser.h"

namespace towerlab {

ProtocolBox::ProtocolBox(Desk& desk)
    : desk_(desk),
      offered_(loadShippedProtocols()),
      shippedCount_(offered_.size()),
      list_(makeComboBox("protocol")),
      description_(makeQuietLabel("protocolDescription")),
      source_(makeCommandButton("protocolSource", tr("Source…"), this,
                                [this] { showMessage(this, QString::fromStdString(protocol()->source)); })),
      advice_(makeLabel("retestAdvice")),
      takeAdvice_(makeCommandButton("useFormButton", {}, this, &ProtocolBox::takeAdvice)),
      adviceCard_(makeAdvice()) {
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(makeCommandButton("openProtocol", tr("&Open a file…"), this, &ProtocolBox::openFile));
  buttons->addWidget(
      makeCommandButton("editProtocolButton", tr("Edit…"), this, [this] { Q_EMIT editRequested(chosen()); }));
  buttons->addWidget(source_);
  buttons->addStretch();
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(list_);
  column->addWidget(adviceCard_);
  column->addWidget(description_);
  column->addLayout(buttons);
  setFocusProxy(list_);
  list_->setMaxVisibleItems(24);
  connect(list_, &QComboBox::currentIndexChanged, this, [this] {
    beforeAdvice_.clear();
    describe();
  });
  connect(list_, &QComboBox::activated, this, &ProtocolBox::picked);
  list("classic");
  reload({});
}

QWidget* ProtocolBox::makeAdvice() {
  auto* card = new QFrame;
  card->setObjectName("retestCard");
  card->setStyleSheet(
      QString("#retestCard { background: %1; border-radius: 6px; }").arg(colours::chosenTint.name()));
  auto* row = new QHBoxLayout(card);
  row->setContentsMargins(10, 4, 4, 4);
  row->addWidget(advice_, 1);
  row->addWidget(takeAdvice_);
  return card;
}

void ProtocolBox::reload(const std::string& name) {
  desk_.run(
      this, [wanted = std::vector{name, chosen()}] { return loadOwnProtocols(wanted); },
      [this, name](const std::vector<OfferedProtocol>& own) {
        offered_.resize(shippedCount_);
        offered_.insert(offered_.end(), own.begin(), own.end());
        list(std::ranges::count(offered_, name, &OfferedProtocol::name) > 0 ? name : chosen());
      });
}

void ProtocolBox::adviseFor(const ListedParticipant* participant) {
  const std::string code = participant != nullptr ? participant->code : "";
  if (std::exchange(participantCode_, code) != code) {
    undoAdvice();
  }
  history_.clear();
  advise();
  if (participant != nullptr && participant->sessions > 0) {
    desk_.run(
        this, [code](const DatabaseAccess& database) { return loadHistory(database, code); },
        [this](History history) {
          if (history.participant.code == participantCode_) {
            history_ = std::move(history.entries);
            advise();
          }
        });
  }
}

void ProtocolBox::prepareForNext() {
  undoAdvice();
  if (const OfferedProtocol* first = firstForm(offered_, *protocol());
      first != nullptr && first->protocol->form != protocol()->form) {
    choose(first->name);
  }
}

void ProtocolBox::takeAdvice() {
  const std::string before = beforeAdvice_.empty() ? chosen() : beforeAdvice_;
  choose(proposed_);
  beforeAdvice_ = before;
}

void ProtocolBox::undoAdvice() {
  if (const std::string before = std::exchange(beforeAdvice_, {});
      std::ranges::count(offered_, before, &OfferedProtocol::name) > 0) {
    choose(before);
  }
}

void ProtocolBox::openFile() {
  askForProtocolFile(this, desk_, tr("Open a protocol"), [this](const std::string& path) {
    desk_.run(
        this, [path] { return adoptProtocolFile(path); }, [this](const std::string& name) { reload(name); });
  });
}

void ProtocolBox::list(const std::string& wanted) {
  const QSignalBlocker blocker(list_);
  list_->clear();
  for (const auto& [name, protocol] : offered_) {
    const QString path = QString::fromStdString(name);
    list_->addItem(
        QString("%1 (%2)").arg(QString::fromStdString(protocol->title), QFileInfo(path).fileName()), path);
  }
  choose(list_->findData(QString::fromStdString(wanted)) >= 0 ? wanted : "classic");
  describe();
}

void ProtocolBox::choose(const std::string& name) {
  list_->setCurrentIndex(list_->findData(QString::fromStdString(name)));
}

void ProtocolBox::describe() {
  description_->setText(QString::fromStdString(protocol()->description));
  source_->setVisible(!protocol()->source.empty());
  advise();
  Q_EMIT protocolChanged(protocol());
}

void ProtocolBox::advise() {
  const auto advice = adviseRetest(history_, offered_, *protocol());
  adviceCard_->setVisible(advice.has_value());
  if (advice) {
    const Session& seen = (advice->repeated != nullptr ? advice->repeated : advice->latest)->session;
    const QString form = QString::fromStdString(advice->proposed->protocol->form);
    const QString day = seen.date.empty() ? QString() : tr(" on %1").arg(SessionText::day(seen.date));
    advice_->setText(tr("They took “%1”%2. %3")
                         .arg(QString::fromStdString(seen.protocol->title), day,
                              advice->isUnused
                                  ? tr("They have not had its form %1.").arg(form)
                                  : tr("They have seen every form, and %1 the longest ago.").arg(form)));
    takeAdvice_->setText(advice->repeated != nullptr ? tr("Use form %1").arg(QString(form).replace('&', "&&"))
                                                     : tr("Switch to that"));
    proposed_ = advice->proposed->name;
  }
}

}  // namespace towerlab
