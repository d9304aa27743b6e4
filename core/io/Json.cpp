#include "core/io/Json.h"

#include "core/base/Error.h"

#include <fmt/format.h>

#include <set>
#include <sstream>

namespace railwright {

namespace {

constexpr std::size_t deepestNesting = 32;
/// The most keys in one object. Railwright's objects have a few dozen.
constexpr std::size_t mostKeys = 200;

/// A first pass over JSON text that builds nothing. The pass finds the faults that the real parser would accept, and
/// gives clear messages for the faults that the real parser would reject.
class JsonValidator : public nlohmann::json_sax<ParsedJson> {
public:
    JsonValidator(std::string_view text, JsonLimits limits)
        : m_text(text), m_stream{std::string(text)}, m_left(std::move(limits)) {}

    void read() { ParsedJson::sax_parse(m_stream, this); }

    bool null() override { return count(m_left.values); }
    bool boolean(bool /*value*/) override { return count(m_left.values); }
    bool number_integer(number_integer_t /*value*/) override { return count(m_left.values); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(m_left.values); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(m_left.values); }
    bool string(string_t& /*value*/) override { return count(m_left.values); }
    bool binary(binary_t& /*value*/) override { return count(m_left.values); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (!m_keys.back().insert(name).second)
            throw Error(fmt::format("\"{}\" is given twice", name), lineAt(offset()));
        if (m_keys.back().size() > mostKeys)
            throw Error(fmt::format("an object has more than {} fields", mostKeys), lineAt(offset()));
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        const std::size_t at = std::min(std::max<std::size_t>(position, 1) - 1, m_text.size());
        const std::size_t before = m_text.substr(0, at).find_last_not_of(" \t\r\n");
        const std::string_view rest = m_text.substr(at);
        if (m_text.starts_with("\xFF\xFE") || m_text.starts_with("\xFE\xFF"))
            throw Error("the file is UTF-16. Save it as UTF-8", lineAt(0));
        if ((rest.starts_with('}') || rest.starts_with(']')) && before != std::string_view::npos &&
            m_text[before] == ',')
            throw Error("JSON allows no trailing comma. Remove it", lineAt(before));
        if (rest.starts_with('#') || rest.starts_with("//") || rest.starts_with("/*"))
            throw Error("JSON has no comments, and a save would lose this one. Put it in a \"note\" field", lineAt(at));
        if (m_text.find_first_not_of(" \t\r\n") == std::string_view::npos)
            throw Error("the file is empty", lineAt(0));
        if (rest.starts_with("<<<<<<<"))
            throw Error("git has left a merge conflict here. Resolve it", lineAt(at));
        const std::string_view message = error.what();
        if (message.find("invalid literal") != std::string_view::npos)
            throw Error(
                fmt::format("bad JSON: {} is no number, true, false or text in straight double quotes", wordAt(at)),
                lineAt(at));
        const std::size_t dash = message.find(" - ");
        const std::string_view cause =
            message.substr(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
        throw Error("bad JSON: " + std::string(cause.substr(0, cause.find("; last read"))), lineAt(at));
    }

private:
    bool count(std::size_t& left) const {
        if (left-- == 0)
            throw Error(m_left.whenOver);
        return true;
    }

    bool open() {
        count(m_left.containers);
        m_keys.emplace_back();
        if (m_keys.size() > deepestNesting)
            throw Error(fmt::format("nested more than {} deep", deepestNesting), lineAt(offset()));
        return true;
    }

    bool close() {
        m_keys.pop_back();
        return true;
    }

    [[nodiscard]] std::string_view wordAt(std::size_t at) const {
        constexpr std::string_view between = " \t\r\n,:[]{}";
        const std::string_view word = m_text.substr(at == 0 ? 0 : m_text.find_last_of(between, at - 1) + 1, 40);
        return word.substr(0, word.find_first_of(between, 1));
    }

    [[nodiscard]] std::size_t offset() { return static_cast<std::size_t>(m_stream.tellg()); }

    [[nodiscard]] std::string lineAt(std::size_t at) const {
        return fmt::format("line {}", std::ranges::count(m_text.substr(0, at), '\n') + 1);
    }

    std::string_view m_text;
    std::istringstream m_stream;
    JsonLimits m_left;
    std::vector<std::set<std::string>> m_keys;
};

bool needsSeveralLines(const Json& json) {
    if (json.is_array())
        return !json.empty() && (json.front().is_object() || json.front().is_binary());
    return json.is_object() && std::ranges::any_of(json, needsSeveralLines);
}

std::string jsonText(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Appends a value to `out`, indented for `depth`. With no `depth`, the whole value goes on one line.
void print(std::string& out, const Json& json, std::optional<std::size_t> depth) {
    if (json.is_binary()) {
        out.append(json.get_binary().begin(), json.get_binary().end());
        return;
    }
    if (json.is_number_float()) {
        // Print the shortest digits that read back as the same number. Adding 0.0 turns "-0" into "0".
        fmt::format_to(std::back_inserter(out), "{}", json.get<double>() + 0.0);
        return;
    }
    if (!json.is_structured()) {
        out += jsonText(json);
        return;
    }
    const bool lines = depth && (depth == 0 || needsSeveralLines(json));
    const std::size_t indent = depth.value_or(0);
    out += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            out += lines ? "," : ", ";
        if (lines)
            out.append("\n").append(2 * (indent + 1), ' ');
        if (json.is_object())
            out.append("\"").append(item.key()).append("\": "); // The keys are Railwright's own, and need no escaping.
        print(out, *item, lines ? std::optional(indent + 1) : std::nullopt);
    }
    if (lines)
        out.append("\n").append(2 * indent, ' ');
    out += json.is_array() ? ']' : '}';
}

} // namespace

ParsedJson parseJson(std::string_view text, const JsonLimits& limits) {
    JsonValidator(text, limits).read();
    return ParsedJson::parse(text);
}

std::string printJson(const Json& json) {
    std::string out;
    print(out, json, 0);
    out += '\n';
    return out;
}

std::string printOnOneLine(const Json& json) {
    std::string out;
    print(out, json, std::nullopt);
    return out;
}

void appendJson(std::string& out, const Json& json, std::size_t depth) {
    print(out, json, depth);
}

Json lineOf(const Json& object) {
    const std::string printed = printOnOneLine(object);
    return Json::binary({printed.begin(), printed.end()});
}

} // namespace railwright
