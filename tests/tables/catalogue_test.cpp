#include <nlohmann/json.hpp>

#include <set>

#include "protocol/json_reading.h"
#include "session/event_fields.h"
#include "support/sessions.h"
#include "tables/condition_columns.h"
#include "tables/normed_columns.h"

namespace towerlab::test {
namespace {

std::string columnsPage() {
  std::string page =
      "# Columns\n\n"
      "This page lists every column of every table, in order. [Scoring rules](measures.md) gives the rules "
      "that they "
      "share.\n";
  const auto describe = [&](std::string_view table, const auto& columns) {
    page += fmt::format("\n## `{}`\n\n| Column | Type | Better | Meaning |\n|---|---|---|---|\n", table);
    for (const ColumnInfo& column : columns) {
      page += fmt::format("| `{}` | {}{}{} | {} | {} |\n", column.name, nameOf(column.type),
                          column.unit.empty() ? "" : ", ", column.unit,
                          column.better == Better::Neither ? "" : nameOf(column.better), column.meaning);
    }
  };
  for (const Table table : allTables) {
    describe(nameOf(table), columnsOf(table));
  }
  std::vector<Column<ConditionRow>> ownOfConditions = conditionColumns();
  std::erase_if(ownOfConditions, [](const ColumnInfo& column) {
    return std::ranges::count(columnsOf(Table::Sessions), column.name, &ColumnInfo::name) > 0;
  });
  describe("conditions", ownOfConditions);
  page +=
      "\nIts other columns are those of `sessions`: the keys, the design, and each score that a part of a "
      "session can have.\n";
  describe("normed", normedColumns());
  return page;
}

OrderedJson objectSchema(const OrderedJson& properties, const std::vector<std::string>& required = {}) {
  OrderedJson schema{{"type", "object"}, {"required", required}, {"properties", properties}};
  for (const auto& property : properties.items()) {
    if (required.empty()) {
      schema["required"].push_back(property.key());
    }
  }
  return schema;
}

OrderedJson rowSchema(Table table) {
  OrderedJson properties;
  for (const ColumnInfo& column : columnsOf(table)) {
    OrderedJson& property = properties[column.name];
    property["description"] = column.meaning;
    if (column.type == ValueType::YesNo || !column.levels.empty()) {
      property["enum"] = column.levels.empty() ? OrderedJson{0, 1} : OrderedJson(column.levels);
      property["enum"].push_back(nullptr);
    } else {
      property["type"] = OrderedJson::array(
          {std::array{"", "integer", "number", "string"}.at(static_cast<std::size_t>(column.type)), "null"});
    }
  }
  return objectSchema(properties);
}

OrderedJson eventSchema() {
  OrderedJson properties;
  const Event any;
  forEachField(any, [&]<class Field>(const char* name, const Field& /*field*/) {
    if constexpr (Named<FieldValue<Field>>) {
      properties[name]["enum"] = namesOf(FieldValue<Field>{});
    } else {
      properties[name]["type"] = "integer";
    }
  });
  properties["problem"]["type"] = "string";
  return objectSchema(properties, {"kind"});
}

/// Only the rows and the events come from the code; the rest of the file is kept as it was written.
std::string exportSchema(const std::string& written) {
  OrderedJson schema = OrderedJson::parse(written);
  schema["$defs"]["event"] = eventSchema();
  for (const Table table : allTables) {
    schema["$defs"][fmt::format("{}_row", nameOf(table))] = rowSchema(table);
  }
  return schema.dump(1) + "\n";
}

TEST(Catalogue, TheManualListsEveryColumn) {
  expectUpToDate(SOURCE_DIR "/docs/reference/columns.md",
                 [](const std::string& /*written*/) { return columnsPage(); });
}

TEST(Catalogue, TheExportSchemaHasEveryColumn) {
  expectUpToDate(SOURCE_DIR "/schema/export.schema.json", exportSchema);
}

TEST(Catalogue, TablesBeginWithTheirKeysAndRepeatNoName) {
  const std::vector<std::string> keys{"participant", "session", "block", "trial", "attempt"};
  for (const Table table : allTables) {
    std::set<std::string> names;
    for (const ColumnInfo& column : columnsOf(table)) {
      if (names.size() < (table == Table::Sessions ? 2 : keys.size())) {
        EXPECT_EQ(column.name, keys[names.size()]);
      }
      EXPECT_TRUE(names.insert(column.name).second) << column.name;
    }
  }
}

TEST(Catalogue, EveryCellHasItsColumnsType) {
  checkSessions(20, [](const ScoredSession& scored) {
    for (const Table table : allTables) {
      for (const TableRow& row : rowsOf(table, scored)) {
        for (const Column<TableRow>& column : columnsOf(table)) {
          const std::size_t held = column.get(row).index();
          if (held != 0 && held != static_cast<std::size_t>(column.type) + 1) {
            throw Error("{} holds another type", column.name);
          }
        }
      }
    }
  });
}

}  // namespace
}  // namespace towerlab::test
