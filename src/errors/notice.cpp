#include "errors/notice.h"

namespace towerlab {

Notice Notice::at(std::string place) const {
  Notice wider = *this;
  wider.places.insert(wider.places.begin(), std::move(place));
  return wider;
}

std::string Notice::message() const {
  std::string line;
  for (const std::string& place : places) {
    line.append(place).append(": ");
  }
  return line + text;
}

}  // namespace towerlab
