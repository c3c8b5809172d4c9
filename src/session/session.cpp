#include "session/session.h"

namespace towerlab {

void checkParticipantCode(std::string_view code) {
  if (code.find_first_not_of(" \t\r\n") == std::string_view::npos) {
    throw Error("the participant's code is empty");
  }
  if (code.size() > maxCodeBytes) {
    throw Error("the participant's code is longer than the limit of {} bytes", maxCodeBytes);
  }
}

std::string_view programVersion() { return TOWERLAB_VERSION; }

}  // namespace towerlab
