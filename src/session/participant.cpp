#include "session/participant.h"

#include "errors/error.h"

namespace towerlab {

std::vector<std::string> fillIn(ParticipantRecord& record, const ParticipantRecord& more, bool replaces) {
  std::vector<std::string> disagreements;
  const auto fill = [&]<class Field>(const char* name, Field& field, const Field& given) {
    if (given != Field() && field != Field() && given != field) {
      disagreements.emplace_back(name);
    }
    if (given != Field() && (replaces || field == Field())) {
      field = given;
    }
  };
  fill("sex", record.demographics.sex, more.demographics.sex);
  fill("education", record.demographics.educationYears, more.demographics.educationYears);
  fill("handedness", record.demographics.handedness, more.demographics.handedness);
  fill("language", record.demographics.language, more.demographics.language);
  fill("group", record.demographics.group, more.demographics.group);
  fill("name", record.identity.name, more.identity.name);
  fill("record number", record.identity.recordNumber, more.identity.recordNumber);
  fill("birth date", record.identity.birthDate, more.identity.birthDate);
  if (std::string& notes = record.identity.notes; notes.find(more.identity.notes) == std::string::npos) {
    notes = more.identity.notes.find(notes) != std::string::npos ? more.identity.notes
                                                                 : notes + "\n" + more.identity.notes;
  }
  return disagreements;
}

void checkParticipantCode(std::string_view code) {
  if (code.empty() || (code.front() <= ' ' && code.find_first_not_of(" \t\r\n") == std::string_view::npos)) {
    throw Error("the participant's code is empty");
  }
  if (code.size() > maxCodeBytes) {
    throw Error("the participant's code is longer than the limit of {} bytes", maxCodeBytes);
  }
}

}  // namespace towerlab
