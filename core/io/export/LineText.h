#pragma once

// Frames and rail tables are most of an export, so they are printed directly, without being built as JSON first.

#include "core/base/Maths.h"

#include <string>

namespace railwright {

/// A value that is printed to nine decimals, as `rounded` would give it.
template <class T>
struct Rounded {
    T value;
};
template <class T>
Rounded(T) -> Rounded<T>;

/// Builds one line of JSON at the end of a string. A line may have at most 64 numbers and 1,000 other characters.
class LineText {
public:
    explicit LineText(std::string& out) : m_out(out) {}

    /// Appends the parts in order. A string literal is appended as it is, and anything else as a JSON value.
    template <class... Parts>
    void print(const Parts&... parts) {
        (add(parts), ...);
        m_out.append(m_text.data(), m_end);
        m_end = m_text.data();
    }

private:
    template <std::size_t size>
    void add(const char (&text)[size]) { // NOLINT(*-avoid-c-arrays): the type of a literal.
        m_end = std::copy_n(static_cast<const char*>(text), size - 1, m_end);
    }
    void add(bool flag) { flag ? add("true") : add("false"); }
    void add(double number);
    void add(Rounded<double> number);
    void add(Vec3 v);
    void add(Rounded<Vec3> v);
    void add(Rounded<Quat> q);

    std::string& m_out;
    std::array<char, 3072> m_text; // NOLINT(*-member-init): clearing it would cost more than printing the line.
    char* m_end = m_text.data();
};

} // namespace railwright
