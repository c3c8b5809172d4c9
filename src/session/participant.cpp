#include "session/participant.h"

#include "puzzle/error.h"

namespace towerlab {

void checkParticipantCode(std::string_view code) {
  if (code.find_first_not_of(" \t\r\n") == std::string_view::npos) {
    throw Error("the participant's code is empty");
  }
  if (code.size() > maxCodeBytes) {
    throw Error("the participant's code is longer than the limit of {} bytes", maxCodeBytes);
  }
}

}  // namespace towerlab
