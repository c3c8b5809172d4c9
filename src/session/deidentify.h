#pragma once

#include <mutex>

#include "puzzle/bounded_cache.h"
#include "session/session.h"

namespace towerlab {

/// So few people are older that their age could identify them.
constexpr double oldestAgeShared = 89;

/// Returns how many pieces of it there were.
std::size_t removeFreeText(Session& session);

/// Replaces every name by one that only its key gives, and takes out dates, free text, the computer's own
/// stamps and ages above 89. Several threads may use it at once.
class Deidentifier {
 public:
  explicit Deidentifier(std::string key) : key_(std::move(key)) {}

  /// `day` counts from the participant's first session.
  void apply(Session& session, std::optional<int> day, std::optional<int> visit) const;
  /// `kind` leads it, like `trial-`.
  std::string pseudonym(std::string_view kind, std::string_view name) const;

 private:
  /// A shipped protocol stays as it is.
  std::shared_ptr<const Protocol> pseudonymised(const std::shared_ptr<const Protocol>& protocol) const;
  Protocol renamed(const Protocol& protocol) const;

  std::string key_;
  mutable std::mutex mutex_;
  /// By the original's JSON.
  mutable BoundedCache<std::string, Protocol> protocols_{200};
};

}  // namespace towerlab
