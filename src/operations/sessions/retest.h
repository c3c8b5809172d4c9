#pragma once

#include "operations/protocols/protocol_files.h"
#include "store/access.h"
#include "store/sessions/history_reading.h"

namespace towerlab {

/// What the examiner should know before giving a protocol to someone who has been tested before.
struct RetestAdvice {
  /// Their latest session of the family in question.
  const HistoryEntry* latest = nullptr;
  /// Their latest with the very form that is chosen, if any.
  const HistoryEntry* repeated = nullptr;
  /// The first form that they have not seen or, if they have seen all, the one seen longest ago.
  const OfferedProtocol* proposed = nullptr;
  bool isUnused = false;
};

/// It is about the chosen family if they have taken that, or if a protocol with no forms is chosen, about the
/// one that they took last. Any session but a try-out has shown them its form, even if it was aborted or is
/// invalid. Empty if no other form is on offer, or the chosen one is as good as any.
std::optional<RetestAdvice> adviseRetest(std::span<const HistoryEntry> history,
                                         std::span<const OfferedProtocol> offered, const Protocol& chosen);

/// The form of `protocol`'s family that somebody new begins with. Null if it has no forms.
const OfferedProtocol* firstForm(std::span<const OfferedProtocol> offered, const Protocol& protocol);

/// How the person's latest session on a screen was fitted to them, with the hand of any later one on a wooden
/// tower. Try-outs do not count. Empty if they have had neither. It needs no passphrase.
std::optional<Conditions> latestConditions(const DatabaseAccess& access, const std::string& participantCode);

}  // namespace towerlab
