#include "exchange/logs/json_table.h"

#include <nlohmann/json.hpp>

#include <set>

#include "errors/error.h"
#include "exchange/exports/formats/csv_export.h"
#include "protocol/json_reading.h"

namespace towerlab {
namespace {

Json recordsIn(Json document) {
  if (document.is_array() && document.size() == 1 && document.front().contains("data")) {
    document = Json(document.front());
  }
  if (!document.is_object() || !document.contains("data")) {
    return document;
  }
  const Json& data = document["data"];
  return data.is_string() ? within("its data", [&] { return parseJson(asText(data)); }) : data;
}

Value cellOfJson(const Json& value) {
  if (value.is_null()) {
    return {};
  }
  return value.is_string() ? value.get<std::string>() : value.dump();
}

}  // namespace

std::optional<std::string> tableOfJson(const Spool& spool, Spool::Range range) {
  constexpr std::size_t mostColumns = 2000;
  constexpr CsvStyle style{.guardsFormulas = false};
  if (range.size() > maxJsonTableMegabytes << 20) {
    return std::nullopt;
  }
  const Json records = recordsIn(parseJson(spool.read(range)));
  if (!records.is_array() || records.empty() || !std::ranges::all_of(records, &Json::is_object)) {
    return std::nullopt;
  }
  std::set<std::string> keys;
  for (const Json& record : records) {
    for (const auto& item : record.items()) {
      keys.insert(item.key());
    }
  }
  if (keys.empty() || keys.size() > mostColumns ||
      std::cmp_greater(keys.size() * records.size(), maxJsonTableMegabytes << 20)) {
    return std::nullopt;
  }
  std::string text;
  std::vector<Value> cells(keys.begin(), keys.end());
  appendCsvRow(text, cells, style);
  for (const Json& record : records) {
    std::ranges::transform(keys, cells.begin(),
                           [&](const std::string& key) { return cellOfJson(record.value(key, Json())); });
    appendCsvRow(text, cells, style);
  }
  return text;
}

bool looksLikeJson(std::string_view text) {
  const auto firstMark = [&text] {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return text.empty() ? '\0' : text.front();
  };
  if (firstMark() == '[') {
    text.remove_prefix(1);
  }
  return firstMark() == '{';
}

}  // namespace towerlab
