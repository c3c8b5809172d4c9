#pragma once

#include <map>
#include <memory>

namespace towerlab {

/// Keeps what is slow to make, and starts afresh when it is full. It is for one thread.
template <class Key, class Value>
class BoundedCache {
 public:
  explicit BoundedCache(std::size_t capacity) : capacity_(capacity) {}
  BoundedCache(const BoundedCache&) = delete;
  BoundedCache& operator=(const BoundedCache&) = delete;

  /// `costOf` says how much of the capacity a value takes.
  template <class Make, class Cost>
  std::shared_ptr<const Value> get(const Key& key, const Make& make, const Cost& costOf) {
    // The same key often comes several times in a row.
    if (latest_ != nullptr && latest_->first == key) {
      return latest_->second;
    }
    if (const auto found = values_.find(key); found != values_.end()) {
      latest_ = &*found;
      return found->second;
    }
    auto value = std::make_shared<const Value>(make());
    if (used_ >= capacity_) {
      values_.clear();
      latest_ = nullptr;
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
  const std::pair<const Key, std::shared_ptr<const Value>>* latest_ = nullptr;
  std::size_t capacity_;
  std::size_t used_ = 0;
};

}  // namespace towerlab
