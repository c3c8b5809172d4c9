#include <nlohmann/json.hpp>

#include <set>

#include "exchange/exports/export_format.h"
#include "exchange/exports/formats/csv_export.h"
#include "exchange/exports/packed_rows.h"
#include "exchange/exports/safe_labels.h"
#include "protocol/json_reading.h"
#include "session/deidentify.h"
#include "tables/scanner_columns.h"

namespace towerlab {
namespace {

constexpr std::string_view bidsReadme = R"(Tower of Hanoi or Tower of London sessions, exported by towerlab.

In each session's beh folder, the acq-trials file has a row for each attempt at a trial, and the acq-moves file a row for
each move. A session in a scanner also has an events file for each run, with onsets from that run's first trigger.
Each participant's sessions file has the scores of their sessions. The JSON files explain every
column. The source column says where a session came from; those marked simulated or scripted are of no real person.

A BIDS label may have only letters and digits. The participant column of participants.tsv has each code as it was typed.
In any text, a tab or a line break is written as \t, \r or \n.
)";

/// BIDS has no way to write a line break in a cell, and its validator none for a tab.
std::string tsvText(const std::string& text) {
  const bool isQuoted = text.starts_with('"') || text == "n/a";
  std::string cell;
  for (const char character : text) {
    const std::size_t control = std::string_view("\t\r\n").find(character);
    cell += control != std::string_view::npos ? std::string{'\\', "trn"[control]}
                                              : std::string(isQuoted && character == '"' ? 2 : 1, character);
  }
  return isQuoted ? '"' + cell + '"' : cell;
}

void appendTsvRow(std::string& text, Cells cells) {
  for (const Value& cell : cells) {
    if (const auto* words = std::get_if<std::string>(&cell)) {
      text += tsvText(*words);
    } else {
      text += cell == Value() ? "n/a" : fmt::format("{}", numberIn(cell).value());
    }
    text += '\t';
  }
  text.back() = '\n';
}

std::string tsvOf(const ExportTable& table, const ScoredSession& scored, const std::string& header) {
  std::string text = header;
  table.writeRows(scored, appendTsvRow, text);
  return text.size() == header.size() ? "" : text;
}

std::string tsvHeader(const std::vector<ColumnInfo>& columns, const std::string& first = "") {
  std::string text = first.empty() ? "" : first + '\t';
  appendTsvRow(text, headerOf(columns));
  return text;
}

std::vector<ColumnInfo> eventsInfo() { return {scannerColumns().begin(), scannerColumns().end()}; }

std::string eventsTsv(const std::vector<ScannerEvent>& events) {
  std::string text = tsvHeader(eventsInfo());
  for (const ScannerEvent& event : events) {
    std::vector<Value> cells;
    std::ranges::transform(scannerColumns(), std::back_inserter(cells),
                           [&](const auto& column) { return column.get(event); });
    appendTsvRow(text, cells);
  }
  return text;
}

std::string sidecarOf(const std::vector<ColumnInfo>& columns, OrderedJson sidecar = OrderedJson::object()) {
  for (const ColumnInfo& column : columns) {
    OrderedJson& entry = sidecar[column.name];
    entry["Description"] = column.meaning;
    if (!column.unit.empty()) {
      entry["Units"] = column.unit;
    }
    if (column.type == ValueType::YesNo) {
      entry["Levels"] = {{"0", "no"}, {"1", "yes"}};
    }
  }
  return sidecar.dump(2) + "\n";
}

class BidsWriter {
 public:
  BidsWriter(const FileSink& files, std::span<const Variable> variables)
      : files_(files), sessionTable_(Table::Sessions, variables) {
    for (const ColumnInfo& column : sessionTable_.columns()) {
      (column.isOfParticipant ? participantColumns_ : sessionColumns_).push_back(column);
    }
    participantColumns_.push_back({.name = "age",
                                   .type = ValueType::Decimal,
                                   .unit = "years",
                                   .meaning = "Their age at the first session here, and at most 89."});
  }

  /// The session's row, and then one with what its files need, and one for each run.
  std::string render(const ScoredSession& scored) const {
    std::string bytes;
    sessionTable_.writeRows(scored, packRow, bytes);
    packRow(bytes, std::array<Value, 4>{scored.session.protocol->family, toValue(scored.visit),
                                        tsvOf(trialTable_, scored, trialsHeader_),
                                        tsvOf(moveTable_, scored, movesHeader_)});
    for (const auto& [run, events] : scannerEventsOf(scored)) {
      packRow(bytes, std::array<Value, 2>{toValue(run), eventsTsv(events)});
    }
    return bytes;
  }

  void take(std::string_view bytes) {
    const std::vector<Value> row = unpackRow(bytes);
    const std::vector<Value> extra = unpackRow(bytes);
    const auto& code = std::get<std::string>(row.front());
    const bool isNew = !labels_.knows(code);
    const std::string subject = "sub-" + labels_.of(code);
    const auto* visit = std::get_if<std::int64_t>(&extra[1]);
    const std::string session = visit != nullptr ? fmt::format("ses-{:02}", *visit)
                                                 : fmt::format("ses-tryout{}", ++tryOuts_[subject]);
    std::vector<Value> ofParticipant{subject};
    std::vector<Value> ofSession{session};
    Value age;
    for (auto cell = row.begin(); const ColumnInfo& column : sessionTable_.columns()) {
      const std::optional<double> years = column.name == "age_years" ? numberIn(*cell) : std::nullopt;
      age = years ? Value(std::min(*years, oldestAgeShared)) : age;
      (column.isOfParticipant ? ofParticipant : ofSession)
          .push_back(column.name == "handedness" && *cell == Value("mixed") ? Value("ambidextrous") : *cell);
      ++cell;
    }
    ofParticipant.push_back(age);
    if (isNew) {
      appendTsvRow(participants_, ofParticipant);
    }
    appendTsvRow(sessions_[subject], ofSession);

    const auto& family = std::get<std::string>(extra[0]);
    const std::string task = taskLabels_.of(family, SafeLabels::Hash::OnlyIfTaken);
    tasks_[task] = family;
    for (const auto& [table, text] : {std::pair("trials", &std::get<std::string>(extra[2])),
                                      std::pair("moves", &std::get<std::string>(extra[3]))}) {
      if (!text->empty()) {
        put(fmt::format("{0}/{1}/beh/{0}_{1}_task-{2}_acq-{3}_beh.tsv", subject, session, task, table),
            *text);
      }
    }
    while (!bytes.empty()) {
      const std::vector<Value> run = unpackRow(bytes);
      put(fmt::format("{0}/{1}/beh/{0}_{1}_task-{2}_run-{3:02}_events.tsv", subject, session, task,
                      std::get<std::int64_t>(run[0])),
          std::get<std::string>(run[1]));
      scannedTasks_.insert(task);
    }
  }

  void finish() const {
    if (sessions_.empty()) {
      throw Error("there is no session to make a BIDS data set of");
    }
    put("README", bidsReadme);
    const OrderedJson generator{{"Name", "towerlab"}, {"Version", programVersion()}};
    put("dataset_description.json", OrderedJson{{"Name", "Tower tests"},
                                                {"BIDSVersion", "1.9.0"},
                                                {"DatasetType", "raw"},
                                                {"GeneratedBy", OrderedJson::array({generator})}}
                                            .dump(2) +
                                        "\n");
    put("participants.tsv", tsvHeader(participantColumns_, "participant_id") + participants_);
    put("participants.json", sidecarOf(participantColumns_));
    const std::string sessionsSidecar = sidecarOf(sessionColumns_);
    for (const auto& [subject, rows] : sessions_) {
      put(fmt::format("{0}/{0}_sessions.tsv", subject), tsvHeader(sessionColumns_, "session_id") + rows);
      // The validator refuses one for all at the top.
      put(fmt::format("{0}/{0}_sessions.json", subject), sessionsSidecar);
    }

    for (const std::string& task : scannedTasks_) {
      put(fmt::format("task-{}_events.json", task), sidecarOf(eventsInfo()));
    }
    for (const auto& [task, family] : tasks_) {
      for (const Table table : {Table::Trials, Table::Moves}) {
        put(fmt::format("task-{}_acq-{}_beh.json", task, nameOf(table)),
            sidecarOf((table == Table::Trials ? trialTable_ : moveTable_).info(),
                      {{"TaskName", task}, {"TaskDescription", "The protocol family " + family}}));
      }
    }
  }

 private:
  void put(const std::string& name, std::string_view text) const {
    files_(name, [&](const TextSink& sink) { sink(text); });
  }

  const FileSink& files_;
  ExportTable sessionTable_;
  ExportTable trialTable_{Table::Trials, {}};
  ExportTable moveTable_{Table::Moves, {}};
  std::set<std::string> scannedTasks_;
  std::vector<ColumnInfo> participantColumns_;
  std::vector<ColumnInfo> sessionColumns_;
  std::string trialsHeader_ = tsvHeader(trialTable_.info());
  std::string movesHeader_ = tsvHeader(moveTable_.info());
  SafeLabels labels_{""};
  SafeLabels taskLabels_{""};
  std::string participants_;
  /// By subject.
  std::map<std::string, std::string> sessions_;
  std::map<std::string, int> tryOuts_;
  /// Each label's family.
  std::map<std::string, std::string> tasks_;
};

/// A behavioural data set in the Brain Imaging Data Structure. Throws if there is no session, since that is
/// no data set.
void writeBids(const ExportChoice& choice, const SessionSource& source, const FileSink& files) {
  BidsWriter writer(files, choice.extras.variables);
  source([&](const ScoredSession& scored) { return writer.render(scored); },
         [&](std::string_view bytes) { writer.take(bytes); });
  writer.finish();
}

}  // namespace

FormatTraits bidsTraits() {
  return {"BIDS folder", "", false, nullptr, writeBids, {"README", "dataset_description.json"}};
}

}  // namespace towerlab
