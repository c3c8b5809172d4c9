#include "operations/participants/roster.h"

#include <QStringList>

#include <numeric>
#include <set>

#include "operations/database_change.h"
#include "platform/unicode.h"

namespace towerlab {
namespace {

QString forSearching(const QString& text) {
  QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
  return plain.removeIf([](QChar character) { return character.category() == QChar::Mark_NonSpacing; });
}

}  // namespace

Roster::Roster(std::vector<ListedParticipant> participants) {
  std::vector<std::pair<QString, std::size_t>> order;
  order.reserve(participants.size());
  for (const ListedParticipant& participant : participants) {
    order.emplace_back(lookalikeKey(participant.code), order.size());
  }
  std::ranges::sort(order);
  for (const auto& [key, index] : order) {
    const ListedParticipant& added = participants_.emplace_back(std::move(participants[index]));
    codeKeys_.push_back(key);
    searchTexts_.push_back(forSearching(
        QString::fromStdString(fmt::format("{}\n{}\n{}\n{}", added.code, added.identity.name,
                                           added.identity.recordNumber, added.demographics.group))));
  }
}

Roster Roster::load(const DatabaseAccess& access) {
  if (!hasDatabase(access.path)) {
    return {};
  }
  return Roster(readDatabase(access, listParticipants));
}

std::vector<int> Roster::search(const QString& words) const {
  std::vector<int> indexes(participants_.size());
  std::iota(indexes.begin(), indexes.end(), 0);
  for (const QString& word : forSearching(words).split(' ', Qt::SkipEmptyParts)) {
    std::erase_if(indexes, [&](int index) { return !searchTexts_[index].contains(word); });
  }
  return indexes;
}

const ListedParticipant* Roster::find(const std::string& code) const {
  const auto found = std::ranges::find(participants_, composed(code), &Participant::code);
  return found == participants_.end() ? nullptr : &*found;
}

const ListedParticipant* Roster::findLookalike(const std::string& code, const std::string& exceptUuid) const {
  const auto alike = std::ranges::equal_range(codeKeys_, lookalikeKey(code));
  for (auto key = alike.begin(); key != alike.end(); ++key) {
    if (const ListedParticipant& other = participants_[key - codeKeys_.begin()];
        other.code != composed(code) && other.uuid != exceptUuid) {
      return &other;
    }
  }
  return nullptr;
}

std::vector<std::string> Roster::groups() const {
  std::set<std::string> groups;
  for (const ListedParticipant& participant : participants_) {
    groups.insert(participant.demographics.group);
  }
  groups.erase("");
  return {groups.begin(), groups.end()};
}

}  // namespace towerlab
