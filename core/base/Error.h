#pragma once

#include <stdexcept>
#include <string>

namespace railwright {

/// A problem with the user's input, in words that the user can act on. `what()` is "file: place: cause".
class Error : public std::runtime_error {
public:
    /// `place` is a field, a line or a named thing. Both `place` and `file` may be empty.
    explicit Error(const std::string& cause, const std::string& place = {}, const std::string& file = {})
        : std::runtime_error(before(file) + before(place) + cause), m_cause(cause), m_place(place) {}

    [[nodiscard]] const std::string& cause() const { return m_cause; }
    [[nodiscard]] const std::string& place() const { return m_place; }

    /// Returns a copy of this error that names `file`, for a caller that knows which file was at fault.
    [[nodiscard]] Error in(const std::string& file) const { return Error(m_cause, m_place, file); }

private:
    static std::string before(const std::string& part) { return part.empty() ? part : part + ": "; }

    std::string m_cause;
    std::string m_place;
};

} // namespace railwright
