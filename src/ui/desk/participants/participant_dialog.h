#pragma once

#include <QComboBox>
#include <QPlainTextEdit>

#include "ui/desk/shell/desk_dialog.h"

namespace towerlab {

/// Adds a participant or, if `record` has a UUID, edits one.
class ParticipantDialog : public DeskDialog {
  Q_OBJECT

 public:
  ParticipantDialog(QWidget* parent, Desk& desk, ParticipantRecord record);

 Q_SIGNALS:
  void saved(const towerlab::ParticipantRecord& record);

 protected:
  void submit() override;

 private:
  QLineEdit* addField(const char* objectName, const QString& caption, const std::string& value,
                      const QString& hint = {});
  QComboBox* addChoice(const char* objectName, const QString& caption, const std::string& value,
                       const QStringList& choices);
  ParticipantRecord entered() const;

  ParticipantRecord record_;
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
