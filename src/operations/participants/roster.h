#pragma once

#include <QString>

#include "store/access.h"
#include "store/participants/participants.h"

namespace towerlab {

/// Everybody in a database, held in memory so that a search needs no disk.
class Roster {
 public:
  Roster() = default;
  explicit Roster(std::vector<ListedParticipant> participants);
  /// Empty if there is no database yet.
  static Roster load(const DatabaseAccess& access);

  /// By code, with numbers in the order of their values.
  const std::vector<ListedParticipant>& all() const { return participants_; }
  /// The indexes of those whose code, name, record number or group holds every word, whatever its case and
  /// accents.
  std::vector<int> search(const QString& words) const;
  const ListedParticipant* find(const std::string& code) const;
  /// Somebody whose code differs only by case, spaces or leading zeros, leaving aside `exceptUuid`.
  const ListedParticipant* findLookalike(const std::string& code, const std::string& exceptUuid = "") const;
  std::vector<std::string> groups() const;

 private:
  std::vector<ListedParticipant> participants_;
  std::vector<QString> codeKeys_;
  std::vector<QString> searchTexts_;
};

}  // namespace towerlab
