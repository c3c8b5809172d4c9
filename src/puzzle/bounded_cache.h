#pragma once

#include <map>
#include <memory>

namespace towerlab {

/// Keeps what is slow to make, and starts afresh when it is full. It is for one thread.
template <class Key, class Value>
class BoundedCache {
 public:
  explicit BoundedCache(std::size_t capacity) : capacity_(capacity) {}

  /// `costOf` says how much of the capacity a value takes.
  template <class Make, class Cost>
  std::shared_ptr<const Value> get(const Key& key, const Make& make, const Cost& costOf) {
    if (const auto found = values_.find(key); found != values_.end()) {
      return found->second;
    }
    auto value = std::make_shared<const Value>(make());
    if (used_ >= capacity_) {
      values_.clear();
      used_ = 0;
    }
    used_ += costOf(*value);
    return values_[key] = std::move(value);
  }

  template <class Make>
  std::shared_ptr<const Value> get(const Key& key, const Make& make) {
    return get(key, make, [](const Value&) { return 1; });
  }

 private:
  std::map<Key, std::shared_ptr<const Value>> values_;
  std::size_t capacity_;
  std::size_t used_ = 0;
};

}  // namespace towerlab
