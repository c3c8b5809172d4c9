#include "ui/desk/participants/participant_dialog.h"

#include <QScreen>

#include "drawing/theme.h"
#include "exchange/csv/typed_values.h"
#include "operations/participants/participant_records.h"
#include "report/participant_text.h"
#include "report/sentences.h"
#include "ui/testing/wording/languages.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/pages/page.h"

namespace towerlab {
namespace {

std::string typedIn(const QLineEdit* field) { return field->text().trimmed().toStdString(); }

template <class Name>
QStringList listOf(const std::vector<std::string>& items, Name name) {
  QStringList list;
  std::ranges::transform(items, std::back_inserter(list), name);
  return list;
}

}  // namespace

ParticipantDialog::ParticipantDialog(QWidget* parent, Desk& desk, ParticipantRecord record)
    : DeskDialog(parent, desk, record.uuid.empty() ? tr("New participant") : tr("Edit the participant"),
                 tr("Save")),
      record_(std::move(record)),
      fields_(new QGridLayout),
      code_(addField("codeField", tr("&Code (all else is optional)"), record_.code,
                     tr("Your number for them, like 007"))),
      name_(addField("nameField", tr("&Name"), record_.identity.name)),
      recordNumber_(addField("recordNumberField", tr("&Record number"), record_.identity.recordNumber)),
      birthDate_(addField("birthDateField", tr("&Birth date"), record_.identity.birthDate,
                          tr("1954-03-28, or 28 March 1954"))),
      sex_(addChoice("sexField", tr("Se&x"), record_.demographics.sex, {"female", "male", "other"})),
      education_(addField("educationField", tr("&Years of education"),
                          record_.demographics.educationYears
                              ? fmt::format("{}", *record_.demographics.educationYears)
                              : "")),
      handedness_(addChoice("handednessField", tr("&Handedness"), record_.demographics.handedness,
                            {"right", "left", "mixed"})),
      language_(addChoice("languageField", tr("&Language"), record_.demographics.language,
                          listOf(shippedLanguages(), languageName))),
      group_(addChoice("groupField", tr("&Group"), record_.demographics.group,
                       listOf(desk.roster().groups(), QString::fromStdString))),
      notes_(new QPlainTextEdit(QString::fromStdString(record_.identity.notes))),
      duplicates_(makeLabel("duplicateWarning")),
      warning_(makeDuplicateWarning()) {
  setManualPage(this, "clinicians/results.md#add-a-participant");
  setMinimumWidth(std::min(680, screen()->availableSize().width()));
  fields_->setHorizontalSpacing(sizes::betweenCards);
  fields_->setVerticalSpacing(12);
  fields_->setColumnStretch(0, 1);
  fields_->setColumnStretch(1, 1);
  form()->addRow(fields_);
  form()->addRow(warning_);
  code_->setFocus();
  form()->setRowVisible(warning_, false);
  for (const QLineEdit* field : {name_, recordNumber_, birthDate_}) {
    connect(field, &QLineEdit::textChanged, this, &ParticipantDialog::warnOfDuplicates);
  }
  code_->setReadOnly(!record_.uuid.empty());
  for (QComboBox* open : {language_, group_}) {
    for (int item = 0; item < open->count(); ++item) {
      open->setItemText(item, open->itemData(item).toString());
    }
    open->setEditable(true);
    open->setCompleter(nullptr);
  }
  notes_->setObjectName("notesField");
  notes_->setTabChangesFocus(true);
  notes_->setFixedHeight(sizes::control + 16);
  place(tr("N&otes"), notes_);
  QString remark = desk.access().keys.empty() ? tr("To lock them away, set a passphrase under Data.")
                                              : tr("They are encrypted with the passphrase.");
  if (record_.identity.isSealed) {
    remark = tr("They are encrypted with another station’s passphrase: see Data, Passphrase.");
    for (QWidget* field : std::initializer_list<QWidget*>{name_, recordNumber_, birthDate_, notes_}) {
      field->setEnabled(false);
    }
  }
  form()->addRow(
      makeQuietLabel({}, tr("The name, record number, birth date and notes stay out of exports. ") + remark));
}

void ParticipantDialog::submit() {
  const ParticipantRecord record = entered();
  const std::vector<Roster::Match> matches = likelyDuplicates();
  if (!matches.empty() && !confirm(this, duplicates_->text(), tr("It is someone else"))) {
    return;
  }
  if (record.code != record_.code && !confirmCode(this, desk().roster(), record.code, record.uuid)) {
    return;
  }
  run(
      OnClose::Finish, [record](const DatabaseAccess& access) { return saveParticipant(access, record); },
      [this](const ParticipantRecord& stored) {
        Q_EMIT settledOn(stored.code);
        desk().reload();
      });
}

void ParticipantDialog::place(const QString& caption, QWidget* field) {
  fields_->addWidget(underCaption(caption, field), fields_->count() / 2, fields_->count() % 2, Qt::AlignTop);
}

QLineEdit* ParticipantDialog::addField(const char* objectName, const QString& caption,
                                       const std::string& value, const QString& hint) {
  QLineEdit* field = makeField(objectName, hint);
  field->setText(QString::fromStdString(value));
  place(caption, field);
  return field;
}

QComboBox* ParticipantDialog::addChoice(const char* objectName, const QString& caption,
                                        const std::string& value, const QStringList& choices) {
  QStringList items = QStringList{"", QString::fromStdString(value)} + choices;
  items.removeDuplicates();
  QComboBox* box = makeComboBox(objectName);
  for (const QString& item : items) {
    box->addItem(wordFor(item.toStdString()), item);
  }
  box->setCurrentIndex(box->findData(QString::fromStdString(value)));
  place(caption, box);
  return box;
}

ParticipantRecord ParticipantDialog::entered() const {
  const auto chosenIn = [](const QComboBox* box) {
    return (box->isEditable() ? box->currentText().trimmed() : box->currentData().toString()).toStdString();
  };
  ParticipantRecord record = record_;
  // An imported code may begin or end with a space.
  record.code = code_->isModified() ? typedIn(code_) : code_->text().toStdString();
  checkParticipantCode(record.code);
  if (const ListedParticipant* holder = desk().roster().find(record.code);
      holder != nullptr && holder->uuid != record.uuid) {
    throw Error("{}", tr("That code is taken: %1").arg(nameOf(*holder)).toStdString());
  }
  record.identity = {
      typedIn(name_), typedIn(recordNumber_),
      within(tr("Birth date").toStdString(), [&] { return typedPastDay(typedIn(birthDate_)); }),
      notes_->toPlainText().trimmed().toStdString(), record_.identity.isSealed};
  record.demographics = {chosenIn(sex_),
                         within(tr("Years of education").toStdString(),
                                [&] { return typedNumber(typedIn(education_), 0, maxEducationYears); }),
                         chosenIn(handedness_), chosenIn(language_), chosenIn(group_)};
  return record;
}

std::vector<Roster::Match> ParticipantDialog::likelyDuplicates() const {
  ParticipantRecord typed{{.uuid = record_.uuid}, {typedIn(name_), typedIn(recordNumber_)}};
  try {
    typed.identity.birthDate = typedPastDay(typedIn(birthDate_));
  } catch (const Error&) {
    typed.identity.birthDate.clear();  // it may be half typed, and saving says what is wrong
  }
  // What they had already was accepted before.
  for (const auto field : {&Identity::name, &Identity::recordNumber, &Identity::birthDate}) {
    if (typed.identity.*field == record_.identity.*field) {
      (typed.identity.*field).clear();
    }
  }
  return desk().roster().likelyDuplicatesOf(typed);
}

QWidget* ParticipantDialog::makeDuplicateWarning() {
  auto* frame = new QFrame;
  setLook(frame, "caution");
  setTextColour(duplicates_, colours::caution);
  auto* row = new QHBoxLayout(frame);
  row->addWidget(duplicates_, 1);
  if (record_.uuid.empty()) {
    QPushButton* open = makeButton("useDuplicateButton", tr("It is that person"), Emphasis::Secondary);
    open->setAutoDefault(false);
    connect(open, &QPushButton::clicked, this, [this] {
      Q_EMIT settledOn(likelyDuplicates().at(0).other->code);
      reject();
    });
    row->addWidget(open);
  }
  return frame;
}

void ParticipantDialog::warnOfDuplicates() {
  const std::vector<Roster::Match> matches = likelyDuplicates();
  if (!matches.empty()) {
    const Roster::Match& match = matches.front();
    QStringList same{match.byName ? tr("name") : QString(),
                     match.byRecordNumber ? tr("record number") : QString(),
                     match.byBirthDate ? tr("birth date") : QString()};
    same.removeAll(QString());
    duplicates_->setText(
        tr("They may be here already: %1 has the same %2.")
            .arg(nameOf(*match.other), QLocale().createSeparatedList(same)) +
        (matches.size() > 1 ? " " + tr("Others who match: %1.").arg(matches.size() - 1) : QString()));
  }
  if (matches.empty()) {
    form()->setRowVisible(warning_, false);
  } else {
    reveal(warning_);
  }
}

ParticipantDialog* askForParticipant(QWidget* parent, Desk& desk, const ParticipantRecord& record) {
  if (desk.isSample()) {
    showMessage(
        parent,
        tr("The sample is for simulated people only. Go back to your own database to add or edit someone."));
    return nullptr;
  }
  auto* dialog = new ParticipantDialog(parent, desk, record);
  dialog->open();
  return dialog;
}

bool confirmCode(QWidget* parent, const Roster& roster, const std::string& code, const std::string& ownUuid) {
  const ListedParticipant* other = roster.findLookalikeOfNew(code, ownUuid);
  return other == nullptr ||
         confirm(parent,
                 ParticipantDialog::tr("“%1” differs only by case, spaces or leading zeros from a "
                                       "participant who is already here:\n\n%2\n\n"
                                       "If that is who you mean, cancel and use their code.")
                     .arg(QString::fromStdString(code), nameOf(*other)),
                 ParticipantDialog::tr("It is someone else"));
}

}  // namespace towerlab
