#include "store/event_columns.h"

#include "session/event_fields.h"

namespace towerlab {

std::string eventColumnList() {
  std::string list;
  for (const EventField& field : eventFields()) {
    list.append(field.name).append(", ");
  }
  return list + "problem";
}

std::string eventPlaceholders() {
  std::string list = "?";
  for (std::size_t i = 0; i < eventFields().size(); ++i) {
    list += ", ?";
  }
  return list;
}

void bindEvent(Statement& statement, int firstIndex, const Event& event) {
  int index = firstIndex;
  for (const EventField& field : eventFields()) {
    statement.bind(index++, field.get(event));
  }
  statement.bind(index, event.problem ? problemText(*event.problem) : "");
}

Event readEvent(const Statement& row) {
  Event event;
  int column = 0;
  for (const EventField& field : eventFields()) {
    if (const auto value = row.integer(column++)) {
      field.set(event, *value);
    }
  }
  if (const std::string problem = row.text(column); !problem.empty()) {
    event.problem = parseProblemText(problem);
  }
  return event;
}

}  // namespace towerlab
