#pragma once

#include <QComboBox>
#include <QPlainTextEdit>

#include "ui/desk/shell/desk.h"

namespace towerlab {

/// Adds a participant or, if `record` has a UUID, edits one.
class ParticipantDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(ParticipantDialog)

 public:
  ParticipantDialog(QWidget* parent, Desk& desk, ParticipantRecord record,
                    std::function<void(const ParticipantRecord&)> onSaved);

 protected:
  void submit() override;

 private:
  QLineEdit* addField(const char* objectName, const QString& caption, const std::string& value,
                      const QString& hint = {});
  QComboBox* addChoice(const char* objectName, const QString& caption, const std::string& value,
                       const QStringList& choices);
  ParticipantRecord entered() const;

  Desk& desk_;
  ParticipantRecord record_;
  std::function<void(const ParticipantRecord&)> onSaved_;
  QLineEdit* code_;
  QLineEdit* name_;
  QLineEdit* recordNumber_;
  QLineEdit* birthDate_;
  QComboBox* sex_;
  QLineEdit* education_;
  QComboBox* handedness_;
  QComboBox* language_;
  QComboBox* group_;
  QPlainTextEdit* notes_;
};

/// Asks first if `code` is new and easily taken for somebody else's.
bool confirmCode(QWidget* parent, const Roster& roster, const std::string& code,
                 const std::string& ownUuid = "");

}  // namespace towerlab
