// A locker is stored as a creation, so that backups, migration and pruning treat the two alike. Its `maker` is its
// version, which is drawn afresh at every change.
#include "net/locker_routes.hpp"

#include <algorithm>

#include "api/bodies.hpp"
#include "table/secrets.hpp"

namespace railhead {
namespace {

constexpr std::size_t shortest_locker_key = 12;
constexpr std::size_t longest_locker_key = 128;

bool is_locker_key(std::string_view key) {
  return key.size() >= shortest_locker_key && key.size() <= longest_locker_key &&
         key.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// No one can ask for it as a creation, since `tidy_code` gives capitals.
std::string locker_code(const Request& request) { return "locker:" + digest(request.bearer()); }

bool is_printable_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

}  // namespace

void LockerRoutes::fetch(const Request& request, const Respond& respond) {
  const std::string known_version = Query(request.target).text("version");
  open(request, respond, [known_version](std::optional<Creation> locker, const Respond& answer) {
    if (!locker) return answer(failure(refuse("no_such_locker")));
    body::Locker found{locker->maker, std::nullopt};
    if (found.version != known_version) found.text = std::move(locker->text);
    answer(json_response(found));
  });
}

void LockerRoutes::save(const Request& request, const Respond& respond) {
  if (request.body.size() > limits::locker_bytes)
    return respond(failure(refuse("too_large").with("limit", static_cast<int>(limits::locker_bytes))));
  if (!is_printable_ascii(request.body)) throw BadInput("a locker holds only printable ASCII");
  const std::string old_version = Query(request.target).text("version");
  if (!directory_.quotas().take(request.address, limits::locker_saves)) return respond(failure(refuse("too_fast")));

  Creation changed{locker_code(request), random_key(services_.chance), "locker", request.body};
  open(request, respond,
       [this, old_version, address = request.address, locker = std::move(changed)](const std::optional<Creation>& old,
                                                                                   const Respond& answer) mutable {
         if (old_version != (old ? old->maker : "")) return answer(failure(refuse("locker_changed")));
         if (const auto refusal = make_room(address, old ? old->text.size() : 0, locker.text.size()))
           return answer(failure(*refusal));
         write(std::move(locker), old_version, answer);
       });
}

void LockerRoutes::open(const Request& request, const Respond& respond, Opened opened) {
  if (!is_locker_key(request.bearer())) return respond(failure(refuse("bad_token")));
  if (!directory_.quotas().take(request.address, limits::checks)) return respond(failure(refuse("too_fast")));

  auto job = [this, respond, address = request.address, code = locker_code(request),
              next = std::move(opened)](const FairQueue::Turn& turn) {
    // A right key is refused too, or the refusal would tell a guesser which keys are wrong.
    if (directory_.quotas().spent(address, limits::unknown_lockers)) return respond(failure(refuse("too_fast")));
    const Respond answer = [respond, turn](Response response) { respond(std::move(response)); };
    services_.journal.ask([code](Store& store) { return store.creation(code); },
                          [this, address, next, answer](std::optional<std::optional<Creation>> read) {
                            if (!read) return answer(failure(refuse("storage_failed")));
                            if (!*read) directory_.quotas().take(address, limits::unknown_lockers);
                            next(std::move(*read), answer);
                          });
  };
  if (!turns_.add(request.address, std::move(job))) respond(failure(refuse("server_busy")));
}

// Only growth counts, so that keeping a locker up to date does not use up what its address may store.
MaybeRefusal LockerRoutes::make_room(const std::string& address, std::size_t old_bytes, std::size_t new_bytes) {
  if (old_bytes > 0 && new_bytes <= old_bytes) return allowed;
  if (directory_.full()) return refuse("server_full");
  return directory_.quotas().take_storage(address, std::max<std::size_t>(new_bytes - old_bytes, 1));
}

void LockerRoutes::write(Creation locker, const std::string& old_version, const Respond& respond) {
  const body::Locker saved{locker.maker, std::nullopt};
  services_.journal.ask(
      [old_version, changed = std::move(locker)](Store& store) {
        return old_version.empty() ? store.add_creation(changed) : store.take_over_creation(changed, old_version);
      },
      [respond, saved](std::optional<bool> written) {
        if (!written) return respond(failure(refuse("storage_failed")));
        respond(*written ? json_response(saved) : failure(refuse("locker_changed")));
      });
}

}  // namespace railhead
