#include "ui/desk/start_page.h"

#include <fmt/format.h>

#include <QBoxLayout>
#include <QFileDialog>
#include <QFormLayout>
#include <QTimer>

#include <cmath>

#include "drawing/colours.h"
#include "operations/interrupted_session.h"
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

QString whereThingsGo(const Equipment& equipment) {
  const QString saving =
      StartPage::tr("Press Escape at any time to pause or abort. Every press is saved as it is made, in %1")
          .arg(QFileInfo(QString::fromStdString(equipment.databasePath)).absoluteFilePath());
  const QString markers = QString::fromStdString(equipment.markers.destination);
  return markers.isEmpty() ? saving : saving + "\n" + StartPage::tr("Markers go to %1").arg(markers);
}

}  // namespace

StartPage::StartPage(const LaunchOptions& options, std::function<void(const StartRequest&)> onStart,
                     const std::function<void(const Session&, const Seating&)>& onResume)
    : databasePath_(options.equipment.databasePath),
      onStart_(std::move(onStart)),
      code_(makeField("participantCode", tr("A code, not a name"))),
      protocol_(new QComboBox),
      description_(makeQuietLabel("protocolDescription")),
      age_(makeField("age", tr("Optional"))),
      examiner_(makeField("examiner", tr("Optional"))),
      tryOut_(new QCheckBox(tr("&Try-out: keep this session out of the results"))),
      accommodations_(new AccommodationsForm(options.request.accommodations)),
      seating_(new SeatingBox(this, options.request.seating)),
      error_(new ErrorLabel("startError")),
      offer_(new ResumeOffer([this, onResume](const Session& session) {
        error_->attempt([&] { onResume(session, seating_->chosen()); });
      })),
      recoveryMessage_(makeLabel("recoveryMessage")) {
  QPushButton* startButton = makeButton("startButton", tr("Start the test"), Emphasis::Primary);
  setTextSize(startButton, 18, true);
  startButton->setAutoDefault(true);
  connect(startButton, &QPushButton::clicked, [this] { start(); });

  const auto [column, footer] = layOutSheet(this, tr("New session"));
  column->insertWidget(0, offer_);
  column->insertWidget(0, recoveryMessage_);
  setTextColour(recoveryMessage_, colours::warning);
  column->addLayout(makeForm());
  for (QWidget* part : std::initializer_list<QWidget*>{
           accommodations_, tryOut_, seating_, makeQuietLabel("help", whereThingsGo(options.equipment))}) {
    column->addWidget(part);
  }
  footer->addWidget(error_);
  footer->addWidget(startButton);
  connect(code_, &QLineEdit::textChanged, [this] { offerToResume(); });

  const StartRequest& defaults = options.request;
  for (const ShippedProtocol& shipped : shippedProtocols()) {
    selectProtocol(std::string(shipped.id));
  }
  selectProtocol(defaults.protocol.empty() ? "classic" : defaults.protocol);
  code_->setText(QString::fromStdString(defaults.participant));
  tryOut_->setChecked(defaults.tryOut);
  setFocusProxy(code_);
  findInterruptedSessions();
}

void StartPage::prepareForNext() {
  code_->clear();
  age_->clear();
  // Left ticked, it would keep the next patient out of the results.
  tryOut_->setChecked(false);
  accommodations_->prepareForNext();
  findInterruptedSessions();
  code_->setFocus();
}

QLayout* StartPage::makeForm() {
  protocol_->setObjectName("protocol");
  protocol_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  protocol_->setMinimumHeight(code_->sizeHint().height());
  tryOut_->setObjectName("tryOut");
  QPushButton* open = makeButton("openProtocol", tr("&Open a file…"), Emphasis::Secondary);
  connect(open, &QPushButton::clicked, [this] { chooseProtocolFile(); });
  connect(protocol_, &QComboBox::currentIndexChanged,
          [this] { error_->attempt([this] { describeProtocol(); }); });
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
  form->setVerticalSpacing(8);
  form->addRow(tr("&Participant code"), code_);
  form->addRow(protocolLabel, protocolRow);
  form->addRow(QString(), description_);
  form->addRow(tr("&Age in years"), age_);
  form->addRow(tr("&Examiner"), examiner_);

  return form;
}

void StartPage::chooseProtocolFile() {
  const QString path =
      QFileDialog::getOpenFileName(this, tr("Open a protocol"), {}, tr("Protocols (*.json);;All files (*)"));
  if (!path.isEmpty()) {
    error_->attempt([&] { selectProtocol(path.toStdString()); });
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
  const auto protocol = loadProtocol(protocol_->currentData().toString().toStdString());
  description_->setText(QString::fromStdString(protocol->description));
  accommodations_->setProtocol(protocol);
}

void StartPage::start() {
  error_->attempt([this] {
    StartRequest request{.participant = code_->text().trimmed().toStdString(),
                         .protocol = protocol_->currentData().toString().toStdString(),
                         .examiner = examiner_->text().trimmed().toStdString(),
                         .tryOut = tryOut_->isChecked(),
                         .accommodations = accommodations_->chosen(),
                         .seating = seating_->chosen()};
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

void StartPage::findInterruptedSessions() {
  recovery_ = recoverSessions(databasePath_);
  recoveryMessage_->setText(QString::fromStdString(fmt::to_string(fmt::join(recovery_.messages, "\n"))));
  recoveryMessage_->setVisible(!recovery_.messages.empty());
  if (recovery_.isWaiting) {
    QTimer::singleShot(std::chrono::seconds(3), this, [this] {
      if (isVisible()) {
        findInterruptedSessions();
      }
    });
  }
  offerToResume();
}

void StartPage::offerToResume() { offer_->offer(recovery_.toOffer(code_->text().trimmed().toStdString())); }

}  // namespace towerlab
