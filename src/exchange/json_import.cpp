#include "exchange/json_import.h"

#include <nlohmann/json.hpp>

#include "exchange/json_export.h"
#include "session/session_json.h"

namespace towerlab {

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

LogContents readJsonSessions(std::string_view text) {
  const Json document = parseJson(text);
  if (!document.contains("sessions")) {
    throw Error(
        "not whole sessions; of JSON, only what \"export --format json\" gives without --table is read");
  }
  ObjectReader reader(document);
  if (const int format = reader.required("format", wholeNumber(1, std::numeric_limits<int>::max()));
      format > jsonExportFormat) {
    throw Error("format {} is from a newer version of towerlab; this one reads format {}", format,
                jsonExportFormat);
  }
  LogContents contents;
  for (const Json& session : reader.required("sessions", asList)) {
    within(fmt::format("session {}", contents.sessions.size() + 1),
           [&] { contents.sessions.push_back(sessionFromJson(session)); });
  }
  return contents;
}

}  // namespace towerlab
