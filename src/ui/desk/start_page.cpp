#include "ui/desk/start_page.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFormLayout>

#include <cmath>

#include "drawing/colours.h"
#include "operations/load_protocol.h"
#include "protocol/shipped.h"
#include "ui/testing/look.h"

namespace towerlab {
namespace {

QLineEdit* makeField(const QString& objectName, const QString& hint) {
  auto* field = new QLineEdit;
  field->setObjectName(objectName);
  field->setPlaceholderText(hint);
  field->setTextMargins(4, 4, 4, 4);
  return field;
}

QLabel* makeQuietLabel(const QString& objectName, const QString& text = {}) {
  QLabel* label = makeLabel(objectName, text);
  setTextColour(label, colours::quietInk);
  return label;
}

}  // namespace

StartPage::StartPage(const std::string& databasePath, const StartRequest& defaults,
                     std::function<void(const StartRequest&)> onStart)
    : onStart_(std::move(onStart)),
      code_(makeField("participantCode", tr("A code, not a name"))),
      protocol_(new QComboBox),
      description_(makeQuietLabel("protocolDescription")),
      age_(makeField("age", tr("Optional"))),
      examiner_(makeField("examiner", tr("Optional"))),
      tryOut_(new QCheckBox(tr("&Try-out: keep this session out of the results"))),
      error_(makeLabel("startError")) {
  QLabel* title = makeLabel("title", tr("New session"));
  setTextSize(title, 30, true);
  setTextColour(error_, colours::warning);
  QPushButton* startButton = makeButton("startButton", tr("Start the test"), Emphasis::Primary);
  setTextSize(startButton, 18, true);
  startButton->setAutoDefault(true);
  connect(startButton, &QPushButton::clicked, [this] { start(); });

  auto* sheet = new QWidget;
  sheet->setMaximumWidth(660);
  auto* column = new QVBoxLayout(sheet);
  column->setSpacing(14);
  column->addStretch();
  column->addWidget(title);
  column->addLayout(makeForm());
  column->addWidget(error_);
  column->addWidget(startButton);
  column->addWidget(makeQuietLabel(
      "help", tr("The participant’s instructions come next. Press Escape at any time to pause or abort.\n"
                 "Every press is saved as it is made, in %1")
                  .arg(QFileInfo(QString::fromStdString(databasePath)).absoluteFilePath())));
  column->addStretch();
  (new QHBoxLayout(this))->addWidget(sheet);
  setTabOrder(tryOut_, startButton);

  for (const ShippedProtocol& shipped : shippedProtocols()) {
    selectProtocol(std::string(shipped.id));
  }
  selectProtocol(defaults.protocol.empty() ? "classic" : defaults.protocol);
  code_->setText(QString::fromStdString(defaults.participant));
  tryOut_->setChecked(defaults.tryOut);
  setFocusProxy(code_);
}

void StartPage::prepareForNext() {
  code_->clear();
  age_->clear();
  // Left ticked, it would keep the next patient out of the results.
  tryOut_->setChecked(false);
  code_->setFocus();
}

QLayout* StartPage::makeForm() {
  protocol_->setObjectName("protocol");
  protocol_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  protocol_->setMinimumHeight(code_->sizeHint().height());
  tryOut_->setObjectName("tryOut");
  QPushButton* open = makeButton("openProtocol", tr("&Open a file…"), Emphasis::Secondary);
  connect(open, &QPushButton::clicked, [this] { chooseProtocolFile(); });
  connect(protocol_, &QComboBox::currentIndexChanged, [this] { attempt([this] { describeProtocol(); }); });
  for (QLineEdit* field : {code_, age_, examiner_}) {
    connect(field, &QLineEdit::returnPressed, [this] { start(); });
  }
  auto* protocolRow = new QHBoxLayout;
  protocolRow->setSpacing(10);
  protocolRow->addWidget(protocol_, 1);
  protocolRow->addWidget(open);
  auto* protocolLabel = new QLabel(tr("P&rotocol"));
  protocolLabel->setBuddy(protocol_);

  auto* form = new QFormLayout;
  form->setHorizontalSpacing(18);
  form->setVerticalSpacing(12);
  form->addRow(tr("&Participant code"), code_);
  form->addRow(protocolLabel, protocolRow);
  form->addRow(QString(), description_);
  form->addRow(tr("&Age in years"), age_);
  form->addRow(tr("&Examiner"), examiner_);
  form->addRow(QString(), tryOut_);
  return form;
}

void StartPage::chooseProtocolFile() {
  const QString path =
      QFileDialog::getOpenFileName(this, tr("Open a protocol"), {}, tr("Protocols (*.json);;All files (*)"));
  if (!path.isEmpty()) {
    attempt([&] { selectProtocol(path.toStdString()); });
  }
}

void StartPage::selectProtocol(const std::string& name) {
  const auto protocol = loadProtocol(name);
  const QString key = QString::fromStdString(name);
  if (protocol_->findData(key) < 0) {
    protocol_->addItem(
        QString("%1 (%2)").arg(QString::fromStdString(protocol->title), QFileInfo(key).fileName()), key);
  }
  protocol_->setCurrentIndex(protocol_->findData(key));
}

void StartPage::describeProtocol() {
  description_->clear();
  description_->setText(
      QString::fromStdString(loadProtocol(protocol_->currentData().toString().toStdString())->description));
}

void StartPage::start() {
  attempt([this] {
    StartRequest request{.participant = code_->text().trimmed().toStdString(),
                         .protocol = protocol_->currentData().toString().toStdString(),
                         .examiner = examiner_->text().trimmed().toStdString(),
                         .tryOut = tryOut_->isChecked()};
    if (request.participant.empty()) {
      code_->setFocus();
      throw Error("{}", tr("Type the participant’s code first.").toStdString());
    }
    if (!age_->text().trimmed().isEmpty()) {
      request.ageYears = age_->text().replace(',', '.').toDouble();
      if (std::isnan(*request.ageYears) || *request.ageYears < 1 || *request.ageYears > 130) {
        age_->setFocus();
        throw Error("{}", tr("Type the age as a number from 1 to 130, or leave it empty.").toStdString());
      }
    }
    onStart_(request);
  });
}

void StartPage::attempt(const std::function<void()>& work) {
  error_->clear();
  try {
    work();
  } catch (const std::exception& error) {
    error_->setText(QString::fromStdString(error.what()));
  }
}

}  // namespace towerlab
