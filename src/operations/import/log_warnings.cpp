#include "operations/import/log_warnings.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include "platform/unicode.h"

namespace towerlab {
namespace {

void warnOf(LogReport& report, std::string_view warning, const std::vector<std::string>& cases) {
  if (!cases.empty()) {
    report.warn(fmt::format("{}: {}", warning, firstFew(cases)));
  }
}

/// The folder on its path that is named like a place, or empty.
QString siteOf(const LogEntry& entry) {
  static const QRegularExpression site(
      R"((?:^|/)((?:site|centre|center|clinic|hospital|lab)(?:[ _-][^/]+|\d+|[a-z]))/[^/]*$)",
      QRegularExpression::CaseInsensitiveOption);
  return site.match(QDir::fromNativeSeparators(QString::fromStdString(entry.file->path))).captured(1);
}

}  // namespace

std::optional<Notice> findSharedCode(std::span<LogEntry* const> visits) {
  std::map<std::pair<std::size_t, std::string>, const LogEntry*> byName;
  const LogEntry* exported = nullptr;
  const LogEntry* atSite = nullptr;
  for (const LogEntry* entry : visits) {
    if (!entry->participantUuid.empty()) {
      if (const LogEntry* other = std::exchange(exported, entry);
          other != nullptr && other->participantUuid != entry->participantUuid) {
        return Notice(fmt::format("two databases each gave the code {}, perhaps to different people",
                                  inQuotes(entry->code)),
                      {{Option::SamePeople, "says that it is one person"}}, Cause::Ambiguous);
      }
    }
    if (entry->test && visits.size() > 1 && !siteOf(*entry).isEmpty()) {
      if (const LogEntry* other = std::exchange(atSite, entry);
          other != nullptr && siteOf(*other) != siteOf(*entry)) {
        return Notice(
            fmt::format("{} and {} both have the code {}, which two sites may have given to different people",
                        other->file->name, entry->file->name, inQuotes(entry->code)),
            {{Option::SamePeople, "says that it is one person"}}, Cause::Ambiguous);
      }
    }
    const std::string name = entry->label.empty() ? entry->date : entry->label;
    if (!entry->test || name.empty()) {
      continue;
    }
    if (const LogEntry* other = byName.try_emplace({*entry->test, name}, entry).first->second;
        other->file != entry->file && other->date == entry->date) {
      return Notice(fmt::format("{} and {} both have the session {} of {}, with other moves or times; leave "
                                "out the one that is wrong",
                                other->file->name, entry->file->name, inQuotes(name), inQuotes(entry->code)),
                    {{Option::SamePeople, "takes them as two visits"}}, Cause::Ambiguous);
    }
  }
  return {};
}

void reportWarnings(std::span<LogEntry* const> sessions, const std::map<std::string, ListedPerson>& people,
                    const LogOptions& options, LogReport& report) {
  std::vector<std::string> alike;
  std::vector<std::string> unborn;

  std::vector<std::string> unlisted;
  std::vector<std::string> unordered;
  QHash<QString, std::string_view> byKey;
  const auto see = [&](const std::string& code) {
    if (std::string_view& first = byKey[lookalikeKey(code)]; first.empty()) {
      first = code;
    } else {
      alike.push_back(inQuotes(first) + " and " + inQuotes(code));
    }
  };
  std::unordered_map<std::string_view, const LogEntry*> latest;
  for (const LogEntry* entry : sessions) {
    const LogEntry* before = std::exchange(latest[entry->code], entry);
    if (before == nullptr) {
      see(entry->code);
      if (const auto listed = people.find(entry->code); listed == people.end() && !people.empty()) {
        unlisted.push_back(inQuotes(entry->code));
      } else if (listed != people.end() && !entry->date.empty() &&
                 entry->date < listed->second.identity.birthDate) {
        unborn.push_back(fmt::format("{} ({})", inQuotes(entry->code), listed->second.identity.birthDate));
      }
    } else if (entry->date.empty() && entry->test && !entry->isStored && options.order.empty() &&
               (!before->date.empty() || entry->visit == 2)) {
      unordered.push_back(inQuotes(entry->code));
    }
  }
  std::vector<std::string> unlogged;
  for (const auto& [code, person] : people) {
    if (!latest.contains(code)) {
      see(code);
      unlogged.push_back(inQuotes(code));
    }
  }
  warnOf(report, "codes that look alike are kept as different people", alike);

  warnOf(report, "a session from before the birth date has no age", unborn);
  warnOf(report, "not in the list of participants", unlisted);
  warnOf(report, "listed, but in none of these logs",
         sessions.empty() ? std::vector<std::string>() : unlogged);
  warnOf(report, "visits with no date are numbered in the order of the files' names and rows, for",
         unordered);
}

}  // namespace towerlab
