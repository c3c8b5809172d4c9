#pragma once

#include "protocol/json_reading.h"
#include "protocol/protocol.h"

namespace towerlab {

/// How many forms the protocol can have, itself included.
int formCount(const Protocol& protocol);

/// One trial's problem may be a renaming of another's. If that brings a problem of an earlier form into this
/// one, says where.
std::optional<std::string> repeatInForm(const Protocol& protocol, std::string_view name);

/// Whether `other` has the same London problems in other colours, so that the same presses solve both.
bool isRecoloured(const Protocol& protocol, const Protocol& other);

/// `A` for 0.
std::string formName(int form);

/// The protocol with the pegs of every Hanoi problem, and the colours of every London one, renamed. It keeps
/// its family, and gets the form's name in its id and title. `document` is form A, or has no form. Throws if
/// there is no such form.
OrderedJson parallelForm(const OrderedJson& document, std::string_view name);

}  // namespace towerlab
