#include "operations/export/export_sessions.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "operations/database_change.h"
#include "operations/study/norm_sets.h"
#include "platform/ordered_work.h"
#include "platform/unicode.h"
#include "scoring/model/model.h"
#include "session/deidentify.h"
#include "stats/norms/membership.h"
#include "store/database.h"
#include "store/participants/participants.h"
#include "store/safekeeping/audit.h"
#include "store/sessions/checked_session.h"
#include "store/sessions/history_reading.h"
#include "store/sessions/redcap_numbers.h"
#include "store/variables.h"
#include "tables/variable_columns.h"

namespace towerlab {
namespace {

[[noreturn]] void refuseSealed(const DatabaseAccess& access, const std::string& code) {
  const Error error(Cause::Sealed, "what was written about {} is encrypted{}", inQuotes(code),
                    access.keys.empty()
                        ? ""
                        : "; it came from another station, so adopt it with that one's passphrase first");
  throw access.keys.empty() ? error.offering(Option::Unlock, "opens it") : Error(error);
}

bool hasSealedText(const Session& session) {
  return std::ranges::any_of(session.notes, [](const Note& note) { return !note.sealed.empty(); }) ||
         std::ranges::any_of(session.invalidations, &Invalidation::isSealed) ||
         std::ranges::any_of(session.corrections, &Correction::isSealed);
}

std::vector<SessionEntry> listWanted(Connection& connection, const SessionFilter& filter) {
  if (const std::vector<std::string> groups =
          filter.group.empty() ? std::vector<std::string>() : storedGroups(connection);
      !filter.group.empty() && std::ranges::count(groups, caseless(filter.group), caseless) == 0) {
    throw Error("nobody is in the group {}; {}", inQuotes(filter.group),
                groups.empty() ? "it has no groups" : "its groups are " + firstFew(groups));
  }
  return listSessions(connection, filter);
}

std::vector<ParticipantRecord> identitiesFor(const ExportRequest& request) {
  const SessionFilter& filter = request.filter;
  return readDatabase(request.access, [&](Connection& connection) {
    std::vector<ParticipantRecord> people;
    if (!filter.protocolId.empty() || !filter.firstDay.empty() || !filter.lastDay.empty() ||
        !request.statuses.empty()) {
      throw Error("identities can be filtered only by participant and group");
    }
    listWanted(connection, filter);
    for (ParticipantRecord& person : listParticipants(connection)) {
      if (composed(filter.participant.value_or(person.code)) == person.code &&
          (filter.group.empty() || caseless(filter.group) == caseless(person.demographics.group))) {
        if (person.identity.isSealed) {
          refuseSealed(request.access, person.code);
        }
        people.push_back(std::move(person));
      }
    }
    return people;
  });
}

/// The sessions that a request asks for. This thread reads them, and the others score and render them.
class StoredSessions {
 public:
  explicit StoredSessions(const ExportRequest& request)
      : request_(request),
        database_(within(request.access.path, [&] { return DatabaseReader(request.access); })),
        entries_(
            within(request.access.path, [&] { return listWanted(database_.connection(), request.filter); })) {
    within(request.access.path, [&] {
      if (request.deidentifies) {
        deidentifier_.emplace(pseudonymKeyOf(database_.connection()));
      }
      if (request.choice.format == ExportFormat::Redcap) {
        numberTemporaryCopy(database_.connection());
      }
    });
  }

  ExportResult result() const { return result_; }

  /// Those that can be exported. `sealed` gets the names of those that cannot for want of a key.
  std::vector<Variable> variables(std::vector<std::string>& sealed) {
    std::vector<std::int64_t> rows;
    std::ranges::transform(entries_, std::back_inserter(rows), &SessionEntry::row);
    VariablesInUse found =
        within(request_.access.path, [&] { return variablesOfSessions(database_.connection(), rows); });
    for (Variable& variable : found.variables) {
      variable.label = request_.deidentifies ? "" : variable.label;
    }
    if (!request_.deidentifies) {
      std::ranges::transform(found.sealed, std::back_inserter(sealed), &Variable::name);
    }
    std::erase_if(found.variables, [&](const Variable& each) {
      return isPrivate(each.type) && (request_.deidentifies || std::ranges::count(sealed, each.name) > 0);
    });
    return found.variables;
  }

  void render(const SessionRenderer& renderer, const TextSink& sink) {
    constexpr std::size_t eventsInBatch = 4000;
    result_ = {};
    OrderedWork pool;
    for (auto entry = entries_.begin(); entry != entries_.end();) {
      const auto batch = std::make_shared<std::vector<Stored>>();
      for (std::size_t events = 0; entry != entries_.end() && events < eventsInBatch; ++entry) {
        request_.progress(entry - entries_.begin(), entries_.size());
        unlessDamaged([&] {
          batch->push_back(
              {*entry, UncheckedSession(database_.connection(), entry->row), redcapNumbersOf(*entry)});
          events += batch->back().session.eventCount() + 1;
        });
      }
      pool.add([this, batch, &renderer, &sink] { return renderBatch(*batch, renderer, sink); });
    }
    pool.finish();
  }

 private:
  struct Stored {
    SessionEntry entry;
    UncheckedSession session;
    std::optional<RedcapNumbers> redcap;
  };

  std::optional<RedcapNumbers> redcapNumbersOf(const SessionEntry& entry) {
    if (request_.choice.format != ExportFormat::Redcap) {
      return std::nullopt;
    }
    try {
      return loadRedcapNumbers(database_.connection(), entry.row);
    } catch (const Error& error) {
      refuseAsDamaged(database_.connection(), entry.row, error);
    }
  }

  template <class Work>
  void unlessDamaged(const Work& work) {
    try {
      work();
    } catch (const Error& error) {
      if (error.cause() != Cause::DamagedSession) {
        throw error.at(request_.access.path);
      }
      if (!request_.skipsBad) {
        throw error.at(request_.access.path)
            .offering(Option::Recover, "takes it from a backup")
            .offering(Option::SkipBad, "goes on without it");
      }
      result_.leftOut.push_back(fmt::format("left out: {}", error.what()));
    }
  }

  OrderedWork::HandOver renderBatch(std::vector<Stored>& batch, const SessionRenderer& renderer,
                                    const TextSink& sink) {
    std::vector<std::string> texts;
    std::vector<std::int64_t> damagedRows;
    std::size_t notesLeftOut = 0;
    for (auto& [entry, stored, redcap] : batch) {
      ScoredSession scored{.visit = entry.visit, .redcap = std::move(redcap)};
      try {
        CheckedSession checked = std::move(stored).checked();
        scored.session = std::move(checked.session);
        scored.analysis = std::move(checked.analysis);
      } catch (const Error&) {
        damagedRows.push_back(entry.row);
        continue;
      }
      Analysis& analysis = scored.analysis;
      if (entry.row == database_.runningSession()) {
        analysis.status = Status::Running;
      }
      const bool hasWantedStatus =
          request_.statuses.empty() || std::ranges::count(request_.statuses, analysis.status) > 0;
      if (hasWantedStatus && (!analysis.isInvalid || request_.withInvalid)) {
        notesLeftOut += withhold(scored, entry);
        texts.push_back(renderer(scored));
      }
    }
    return [this, &sink, notesLeftOut, damagedRows, texts = std::move(texts)] {
      // Only this thread has the connection, by which the error names the session.
      for (const std::int64_t row : damagedRows) {
        unlessDamaged([&] { loadCheckedSession(database_.connection(), row); });
      }
      result_.sessions += texts.size();
      result_.notesLeftOut += notesLeftOut;
      std::ranges::for_each(texts, sink);
    };
  }

  /// Takes out what was not asked for, and returns how many notes the user would miss.
  std::size_t withhold(ScoredSession& scored, const SessionEntry& entry) const {
    const ExportChoice& choice = request_.choice;
    if (deidentifier_) {
      deidentify(scored, *deidentifier_, entry.day);
    } else if (choice.hasFreeText() && hasSealedText(scored.session)) {
      refuseSealed(request_.access, scored.session.participant.code);
    }
    return choice.isWholeSessions() && !choice.withNotes ? removeFreeText(scored.session) : 0;
  }

  const ExportRequest& request_;
  DatabaseReader database_;
  std::vector<SessionEntry> entries_;
  std::optional<Deidentifier> deidentifier_;
  ExportResult result_;
};

std::vector<std::pair<std::string, std::string>> aboutExport(const ExportRequest& request) {
  std::vector<std::pair<std::string, std::string>> facts{
      {"scoring options", "those of each session's protocol"},
      {"de-identified", request.deidentifies ? "yes" : "no"}};
  if (request.deidentifies) {
    return facts;
  }
  std::vector<std::string_view> statuses;
  std::ranges::transform(request.statuses, std::back_inserter(statuses),
                         [](Status status) { return nameOf(status); });
  const SessionFilter& filter = request.filter;
  facts.insert(facts.end(),
               {{"model", (request.access.model ? request.access.model : defaultModel())->name},
                {"source", QFileInfo(QString::fromStdString(request.access.path)).fileName().toStdString()},
                {"--participant", filter.participant.value_or("")},
                {"--group", filter.group},
                {"--protocol", filter.protocolId},
                {"--from", filter.firstDay},
                {"--to", filter.lastDay},
                {"--status", fmt::to_string(fmt::join(statuses, ","))},
                {"--with-try-outs", filter.withTryOuts ? "yes" : ""},
                {"--without-invalid", request.withInvalid ? "" : "yes"}});
  std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
  return facts;
}

ExportResult exportWith(const ExportRequest& request,
                        const std::function<void(const ExportChoice&, const SessionSource&)>& write) {
  ExportChoice choice = request.choice;
  if (choice.sheet == SheetKind::Normed && choice.extras.norms.empty()) {
    choice.extras.norms = storedNormSets(request.access);
  }
  if (haveMembers(choice.extras.norms)) {
    choice.extras.assessments = readDatabase(request.access, [&](Connection& connection) {
      return loadAssessments(connection, request.filter.participant);
    });
  }
  if (request.deidentifies && choice.hasFreeText()) {
    throw Error("a de-identified export can have neither notes nor identities");
  }
  if (choice.sheet == SheetKind::Identities) {
    choice.extras.people = identitiesFor(request);
  }
  choice.extras.about = aboutExport(request);
  std::optional<StoredSessions> sessions;
  std::vector<std::string> sealed;
  // The dictionary needs no database.
  if (choice.sheet != SheetKind::Identities &&
      (choice.sheet != SheetKind::Dictionary || hasDatabase(request.access.path))) {
    choice.extras.variables = sessions.emplace(request).variables(sealed);
  }
  write(choice, [&](const SessionRenderer& renderer, const TextSink& sink) {
    sessions.value().render(renderer, sink);
  });
  ExportResult result = sessions ? sessions->result() : ExportResult();
  result.sealedVariables = std::move(sealed);
  if (choice.sheet != SheetKind::Dictionary) {
    const std::string_view kind = request.deidentifies ? "export_deidentified" : "export";
    leaveAuditEntry(
        request.access,
        choice.hasFreeText() || std::ranges::any_of(choice.extras.variables, isPrivate, &Variable::type)
            ? "export_identifying"
            : kind,
        "", static_cast<std::int64_t>(sessions ? result.sessions : choice.extras.people->size()));
  }
  return result;
}

}  // namespace

std::string fileStem(const Session& session) {
  static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
  const QString code = QString::fromStdString(session.participant.code).left(40).replace(unsafe, "_");
  return fmt::format("{}_{:.10}_{:.8}", code.toStdString(), session.date, session.uuid);
}

ExportResult exportSessions(const ExportRequest& request, const TextSink& sink) {
  return exportWith(request, [&](const ExportChoice& choice, const SessionSource& source) {
    writeExport(choice, source, sink);
  });
}

ExportResult exportSessionsToFile(const ExportRequest& request, const std::string& path) {
  refuseToOverwrite(request.access.path, path);
  return exportWith(request, [&](const ExportChoice& choice, const SessionSource& source) {
    writeExportTo(path, choice, source);
  });
}

std::vector<std::string> storedProtocolIds(const DatabaseAccess& access) {
  return hasDatabase(access.path) ? readDatabase(access, protocolIds) : std::vector<std::string>();
}

std::vector<std::string> exportSessionToFolder(const ScoredSession& scored, const std::string& folder) {
  std::vector<std::string> names;
  SheetExtras extras;
  includeVariablesOf(extras.variables, scored.session);
  const auto write = [&](ExportFormat format, std::optional<SheetKind> table) {
    names.push_back(fmt::format("{}{}{}.{}", fileStem(scored.session), table ? "_" : "",
                                table ? nameOf(*table) : "", nameOf(format)));
    writeExportTo(folder + "/" + names.back(), {format, table, false, extras}, sourceOf(scored));
  };
  for (const Table table : allTables) {
    write(ExportFormat::Csv, sheetOf(table));
  }
  write(ExportFormat::PlainJson, std::nullopt);
  return names;
}

}  // namespace towerlab
