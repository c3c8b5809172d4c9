#pragma once

#include "operations/sessions/retest.h"
#include "ui/desk/shell/desk.h"
#include "ui/widgets/controls.h"

namespace towerlab {

/// Offers the shipped protocols and the examiner's own, describes the chosen one, and proposes a form for a
/// retest.
class ProtocolBox : public QWidget {
  Q_OBJECT

 public:
  explicit ProtocolBox(Desk& desk);

  const std::shared_ptr<const Protocol>& protocol() const {
    return offered_.at(list_->currentIndex()).protocol;
  }

  /// A shipped id, or a file.
  std::string chosen() const { return list_->currentData().toString().toStdString(); }
  /// Reads the examiner's own files again, and chooses `name` if it is on offer.
  void reload(const std::string& name);
  /// Null for somebody new.
  void adviseFor(const ListedParticipant* participant);
  /// Keeps the test, but not the form that one person was due.
  void prepareForNext();

 Q_SIGNALS:
  void protocolChanged(const std::shared_ptr<const towerlab::Protocol>& protocol);
  /// By the examiner, from the list.
  void picked();
  /// `name` is as chosen() gives it.
  void editRequested(const std::string& name);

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
