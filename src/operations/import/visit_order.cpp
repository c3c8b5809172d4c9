#include "operations/import/visit_order.h"

#include <QRegularExpression>

#include <ranges>

#include "platform/unicode.h"

namespace towerlab {
namespace {

const QRegularExpression& numberOrDate() {
  static const QRegularExpression pattern(R"(\d{4}-\d\d-\d\d(?:[T_ -]\d[\d:._-]*)?|\d+)");
  return pattern;
}

QString withoutNumbers(const std::string& text) { return caseless(text).replace(numberOrDate(), "0"); }

/// The same number may stand several times, as in `wave2/P1_wave2.csv`.
bool differInOneNumber(const std::string& first, const std::string& second) {
  std::set<std::pair<QString, QString>> differences;
  auto others = numberOrDate().globalMatch(QString::fromStdString(second));
  for (auto own = numberOrDate().globalMatch(QString::fromStdString(first));
       own.hasNext() && others.hasNext();) {
    if (const std::pair both(own.next().captured(), others.next().captured()); both.first != both.second) {
      differences.insert(both);
    }
  }
  return differences.size() == 1 && withoutNumbers(first) == withoutNumbers(second);
}

struct RankedVisit {
  LogEntry* entry = nullptr;
  std::optional<std::size_t> rank;
  QString key;

  bool isNamedBefore(const RankedVisit& later) const {
    return (rank && later.rank && rank != later.rank) ||
           differInOneNumber(entry->label, later.entry->label) ||
           differInOneNumber(entry->file->name, later.entry->file->name);
  }
  /// A shell puts `*.csv` in the alphabet's order, so only another order can be the user's own.
  bool wasGivenBefore(const RankedVisit& later) const {
    const LogFile& own = *entry->file;
    const LogFile& other = *later.entry->file;
    return own.argument < other.argument && own.path > other.path &&
           caseless(own.path) > caseless(other.path);
  }
};

std::vector<RankedVisit> sortedVisits(const std::vector<LogEntry*>& visits,
                                      const std::vector<std::string>& order) {
  const auto areNumbered = [&](const auto& textOf) {
    const auto differs = [&](const LogEntry* other) { return textOf(*other) != textOf(*visits.front()); };
    return std::ranges::any_of(visits, differs) && std::ranges::all_of(visits, [&](const LogEntry* other) {
             return withoutNumbers(textOf(*other)) == withoutNumbers(textOf(*visits.front()));
           });
  };
  const bool byLabel = areNumbered([](const LogEntry& entry) { return entry.label; });
  const bool byPath = areNumbered([](const LogEntry& entry) { return entry.file->name; });
  std::vector<RankedVisit> sorted;
  for (LogEntry* entry : visits) {
    const std::string& numbered = byLabel ? entry->label : entry->file->name;
    sorted.push_back({entry, rankInOrder(entry->label, entry->file->name, order),
                      byLabel || byPath ? lookalikeKey(numbered) : QString()});
  }
  std::ranges::sort(sorted, {}, [&](const RankedVisit& visit) {
    return std::tuple(visit.rank.value_or(order.size()), visit.key, visit.entry->part, visit.entry->index);
  });
  return sorted;
}

}  // namespace

std::optional<std::size_t> rankInOrder(const std::string& label, const std::string& path,
                                       const std::vector<std::string>& order) {
  std::optional<std::size_t> rank;
  std::pair<qsizetype, qsizetype> best;
  for (std::size_t index = 0; index < order.size(); ++index) {
    if (caseless(label) == caseless(order[index])) {
      return index;
    }
    const QRegularExpression word(QString(R"(^.*(?<!\p{L})%1(?!\p{L}|(?<=\d)\d))")
                                      .arg(QRegularExpression::escape(caseless(order[index]))));
    const std::pair<qsizetype, qsizetype> found(word.match(caseless(path)).capturedEnd(),
                                                std::ssize(order[index]));
    if (found.first > 0 && found > best) {
      best = found;
      rank = index;
    }
  }
  return rank;
}

std::optional<Notice> orderUndatedVisits(std::vector<LogEntry*> visits, const LogOptions& options,
                                         const PlannedLengths& tests) {
  std::erase_if(visits, [](const LogEntry* entry) { return !entry->test; });
  const auto isElsewhere = [&](const LogEntry* entry) { return entry->file != visits.front()->file; };
  if (visits.size() < 2 ||
      std::ranges::none_of(visits, [](const LogEntry* entry) { return entry->date.empty(); }) ||
      (options.order.empty() && std::ranges::none_of(visits, isElsewhere))) {
    return {};
  }
  const std::vector<RankedVisit> sorted = sortedVisits(visits, options.order);
  std::map<std::string, const RankedVisit*> nextOfFormat;
  const RankedVisit* nextDated = nullptr;
  Millis before{};
  for (const RankedVisit& visit : std::views::reverse(sorted)) {
    LogEntry& entry = *visit.entry;
    const RankedVisit* next = std::exchange(nextOfFormat[tests.formatOf(entry.test.value())], &visit);
    if (next != nullptr && (entry.date.empty() || next->entry->date.empty()) &&
        entry.file != next->entry->file && !visit.isNamedBefore(*next) && !visit.wasGivenBefore(*next)) {
      return Notice(fmt::format("{} has sessions in {} and {}, and no date shows which came first",
                                inQuotes(entry.code), entry.file->name, next->entry->file->name),
                    {{Option::Order, "gives the order: name your own labels, files or folders", "pre,post"}},
                    Cause::Ambiguous);
    }
    if (entry.date.empty()) {
      const bool precedesDated =
          nextDated != nullptr && (visit.isNamedBefore(*nextDated) || visit.wasGivenBefore(*nextDated));
      entry.orderedAt = (precedesDated ? nextDated->entry->orderedAt : options.readAt) - ++before;
    } else if (nextDated == nullptr || entry.orderedAt < nextDated->entry->orderedAt) {
      nextDated = &visit;
    }
  }
  return {};
}

}  // namespace towerlab
