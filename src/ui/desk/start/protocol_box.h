#pragma once

#include <QComboBox>

#include "operations/sessions/retest.h"
#include "ui/desk/shell/desk.h"

namespace towerlab {

/// Offers the shipped protocols and the examiner's own, describes the chosen one, and proposes a form for a
/// retest.
class ProtocolBox : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(ProtocolBox)

 public:
  /// `onChosen` is called for the first one too.
  ProtocolBox(Desk& desk, std::function<void(std::shared_ptr<const Protocol>)> onChosen,
              const std::function<void(const std::string& name)>& onEdit);

  /// A shipped id, or a file.
  std::string chosen() const { return list_->currentData().toString().toStdString(); }
  /// Reads the examiner's own files again, and chooses `name` if it is on offer.
  void reload(const std::string& name);
  /// Null for somebody new.
  void adviseFor(const ListedParticipant* participant);
  /// Keeps the test, but not the form that one person was due.
  void prepareForNext();

  /// Called when the examiner picks from the list.
  std::function<void()> onPicked = [] {};

 private:
  QWidget* makeAdvice();
  void openFile();
  void list(const std::string& wanted);
  void choose(const std::string& name);
  void describe();
  void advise();
  void takeAdvice();
  void undoAdvice();

  Desk& desk_;
  std::function<void(std::shared_ptr<const Protocol>)> onChosen_;
  /// The shipped ones come first.
  std::vector<OfferedProtocol> offered_;
  std::size_t shippedCount_;
  std::string participantCode_;
  std::vector<HistoryEntry> history_;
  std::string proposed_;
  /// What was chosen before advice was taken, until the examiner chooses again.
  std::string beforeAdvice_;
  QComboBox* list_;
  QLabel* description_;
  QPushButton* source_;
  QLabel* advice_;
  QPushButton* takeAdvice_;
  QWidget* adviceCard_;
};

}  // namespace towerlab
