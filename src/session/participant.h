#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace towerlab {

/// Empty where not known.
struct Demographics {
  std::string sex;
  std::optional<double> educationYears;
  std::string handedness;
  std::string language;
  std::string group;

  bool operator==(const Demographics&) const = default;
};

struct Participant {
  /// Empty until a database has given it one.
  std::string uuid;
  std::string code;
  Demographics demographics;
};

/// What could say who a participant is. No session carries it.
struct Identity {
  std::string name;
  std::string recordNumber;
  /// ISO 8601.
  std::string birthDate;
  std::string notes;
  /// The others are empty because their key is not available.
  bool isSealed = false;

  bool operator==(const Identity&) const = default;
};

struct ParticipantRecord : Participant {
  Identity identity;
};

constexpr std::size_t maxCodeBytes = 200;
constexpr int maxEducationYears = 40;

/// Copies what `more` knows into `record`: all of it if `replaces`, and otherwise what `record` lacks.
/// Returns the names of the fields on which they disagreed.
std::vector<std::string> fillIn(ParticipantRecord& record, const ParticipantRecord& more, bool replaces);

/// Throws unless `code` can name a participant.
void checkParticipantCode(std::string_view code);

}  // namespace towerlab
