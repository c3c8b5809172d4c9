#include "session/session.h"

namespace towerlab {

std::string_view programVersion() { return TOWERLAB_VERSION; }

}  // namespace towerlab
