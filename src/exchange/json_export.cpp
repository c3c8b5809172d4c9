#include "exchange/json_export.h"

#include <nlohmann/json.hpp>

#include "scoring/value_json.h"
#include "session/session_json.h"

namespace towerlab {
namespace {

OrderedJson rowsAsJson(Table table, const ScoredSession& session) {
  OrderedJson rows = OrderedJson::array();
  for (const TableRow& row : rowsOf(table, session)) {
    OrderedJson& object = rows.emplace_back();
    for (const Column<TableRow>& column : columnsOf(table)) {
      object[column.name] = valueToJson(column.get(row));
    }
  }
  return rows;
}

/// Writes one array, an element to a line, from the elements that `elementsOf` gives for each session.
template <class ElementsOf>
void writeArray(const SessionFeed& sessions, const TextSink& sink, const ElementsOf& elementsOf) {
  sink("[");
  const char* separator = "\n";
  sessions([&](const ScoredSession& session) {
    for (const OrderedJson& element : elementsOf(session)) {
      sink(std::exchange(separator, ",\n") + element.dump());
    }
  });
  sink("\n]");
}

}  // namespace

void writeJsonTable(Table table, const SessionFeed& sessions, const TextSink& sink) {
  writeArray(sessions, sink, [table](const ScoredSession& session) { return rowsAsJson(table, session); });
  sink("\n");
}

void writeJsonSessions(const SessionFeed& sessions, const TextSink& sink) {
  sink(fmt::format(R"({{"format":{},"sessions":)", jsonExportFormat));
  writeArray(sessions, sink, [](const ScoredSession& scored) {
    OrderedJson session = toJson(scored.session);
    session["scores"] = {{"scorer_version", scorerVersion},
                         {"session", rowsAsJson(Table::Sessions, scored).front()},
                         {"trials", rowsAsJson(Table::Trials, scored)}};
    return std::array{std::move(session)};
  });
  sink("}\n");
}

}  // namespace towerlab
