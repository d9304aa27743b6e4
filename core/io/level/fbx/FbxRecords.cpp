#include "core/io/level/fbx/FbxRecords.h"

#include "core/io/level/Hierarchy.h"

#include <QByteArray>
#include <QtEndian>
#include <cstring>
#include <unordered_set>

namespace railwright {

namespace {

/// The number at the start of some bytes, or 0 if they are too few.
template <class Number>
Number littleEndianAt(std::string_view bytes, std::size_t at = 0) {
    return at <= bytes.size() && sizeof(Number) <= bytes.size() - at ? qFromLittleEndian<Number>(&bytes[at]) : 0;
}

/// Takes one binary number from the front of `bytes`. `type` is FBX's code for its type, in upper case.
FbxValue takeNumber(std::string_view& bytes, char type) {
    const auto take = [&](auto number) {
        bytes.remove_prefix(std::min(sizeof(number), bytes.size()));
        const bool whole = std::is_integral_v<decltype(number)>;
        return FbxValue{static_cast<double>(number), whole ? static_cast<std::int64_t>(number) : 0};
    };
    switch (type) {
    case 'Y':
        return take(littleEndianAt<qint16>(bytes));
    case 'I':
        return take(littleEndianAt<qint32>(bytes));
    case 'L':
        return take(littleEndianAt<qint64>(bytes));
    case 'F':
        return take(littleEndianAt<float>(bytes));
    case 'D':
        return take(littleEndianAt<double>(bytes));
    default:
        return take(littleEndianAt<quint8>(bytes));
    }
}

/// Takes the given number of bytes from the front of `bytes`, or as many as there are.
std::string_view takeBytes(std::string_view& bytes, std::size_t count) {
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(taken.size());
    return taken;
}

void takeArray(std::vector<FbxValue>& values, std::string_view& bytes, char type) {
    constexpr std::int64_t mostValues = 2'000'000;
    const std::int64_t count = std::clamp<std::int64_t>(takeNumber(bytes, 'I').whole, 0, mostValues);
    const bool compressed = takeNumber(bytes, 'I').whole != 0;
    std::string_view items = takeBytes(bytes, static_cast<std::uint32_t>(takeNumber(bytes, 'I').whole));
    QByteArray unpacked;
    if (compressed) {
        // qUncompress wants a guess at the size in front of zlib's stream.
        QByteArray stream(4, '\0');
        qToBigEndian(static_cast<quint32>(8 * count), stream.data());
        unpacked = qUncompress(stream.append(QByteArrayView(items)));
        items = {unpacked.constData(), static_cast<std::size_t>(unpacked.size())};
    }
    for (std::int64_t index = 0; index < count && !items.empty(); ++index)
        values.push_back(takeNumber(items, static_cast<char>(type - 'a' + 'A')));
}

std::vector<FbxValue> binaryValues(std::string_view bytes) {
    std::vector<FbxValue> values;
    while (!bytes.empty()) {
        const char type = takeBytes(bytes, 1)[0];
        if (type == 'S' || type == 'R') {
            const auto size = static_cast<std::uint32_t>(takeNumber(bytes, 'I').whole);
            values.push_back({.text = std::string(takeBytes(bytes, size))});
        } else if (type >= 'a') {
            takeArray(values, bytes, type);
        } else {
            values.push_back(takeNumber(bytes, type));
        }
    }
    return values;
}

std::vector<FbxValue> textValues(std::string_view text) {
    constexpr std::string_view between = " \t\r\n,";
    std::vector<FbxValue> values;
    for (takeBytes(text, text.find_first_not_of(between)); !text.empty();
         takeBytes(text, text.find_first_not_of(between))) {
        if (text[0] == ';') {
            takeBytes(text, text.find_first_of("\r\n"));
        } else if (text[0] == '"') {
            takeBytes(text, 1);
            values.push_back({.text = std::string(takeBytes(text, text.find('"')))});
            takeBytes(text, 1);
        } else {
            const QByteArrayView word(takeBytes(text, text.find_first_of(between)));
            values.push_back({word.toDouble(), word.toLongLong()});
        }
    }
    return values;
}

} // namespace

FbxRecords::FbxRecords(std::string_view bytes) : m_binary(bytes.starts_with("Kaydara FBX Binary")) {
    if (m_binary)
        readBinary(bytes);
    else
        readText(bytes);
}

/// A binary record has its end, the count and size of its values, its name, those values, and then its own records.
void FbxRecords::readBinary(std::string_view bytes) {
    constexpr std::size_t versionAt = 23;
    const std::size_t word = littleEndianAt<quint32>(bytes, versionAt) >= 7500 ? 8 : 4;
    const auto wordAt = [&](std::size_t at) -> std::uint64_t {
        return word == 8 ? littleEndianAt<quint64>(bytes, at) : littleEndianAt<quint32>(bytes, at);
    };
    std::vector<std::pair<std::uint64_t, std::size_t>> open; // The end and the index of each record that is open.
    for (std::size_t at = versionAt + 4; at + 3 * word < bytes.size();) {
        while (!open.empty() && at >= open.back().first)
            open.pop_back();
        const std::uint64_t end = wordAt(at);
        if (end == 0 && open.empty())
            break;
        std::string_view rest = bytes.substr(at + 3 * word + 1);
        const std::string_view name = takeBytes(rest, static_cast<unsigned char>(bytes[at + 3 * word]));
        const std::string_view data = takeBytes(rest, wordAt(at + 2 * word));
        at = bytes.size() - rest.size();
        if (end == 0)
            continue;
        m_records.push_back({name, data, open.empty() ? noParent : open.back().second});
        if (end > at)
            open.emplace_back(end, m_records.size() - 1);
        m_nesting = std::max(m_nesting, open.size());
        requireShallow(m_nesting);
    }
}

/// A text record is a name, a colon and its values, and then perhaps its own records in braces.
void FbxRecords::readText(std::string_view text) {
    std::vector<std::size_t> open;
    bool inValues = false;
    const auto endValuesAt = [&](std::size_t at) {
        if (std::exchange(inValues, false))
            m_records.back().data.remove_suffix(text.size() - at);
    };
    for (std::size_t at = text.find_first_of("\";:{}"); at < text.size(); at = text.find_first_of("\";:{}", at + 1)) {
        const char mark = text[at];
        if (mark == '"' || mark == ';') {
            at = std::min(text.find_first_of(mark == '"' ? "\"" : "\r\n", at + 1), text.size());
        } else if (mark == ':') {
            const std::size_t start = at == 0 ? 0 : text.find_last_of(" \t\r\n{}\":", at - 1) + 1;
            endValuesAt(start);
            m_records.push_back(
                {text.substr(start, at - start), text.substr(at + 1), open.empty() ? noParent : open.back()});
            inValues = true;
        } else {
            endValuesAt(at);
            if (mark == '{')
                open.push_back(m_records.size() - 1);
            else if (!open.empty())
                open.pop_back();
            m_nesting = std::max(m_nesting, open.size());
            requireShallow(m_nesting);
        }
    }
}

std::vector<std::size_t> FbxRecords::childrenOf(std::size_t record, std::string_view name) const {
    std::vector<std::size_t> children;
    for (std::size_t index = record + 1;
         index < m_records.size() && m_records[index].parent != noParent && m_records[index].parent >= record; ++index)
        if (m_records[index].parent == record && m_records[index].name == name)
            children.push_back(index);
    return children;
}

std::vector<FbxValue> FbxRecords::valuesOf(std::size_t record) const {
    return (m_binary ? binaryValues : textValues)(m_records.at(record).data);
}

std::vector<FbxValue> FbxRecords::arrayIn(std::size_t record, std::string_view name) const {
    std::vector<std::size_t> found = childrenOf(record, name);
    if (!found.empty() && !m_binary)
        found = childrenOf(found.front(), "a");
    return found.empty() ? std::vector<FbxValue>() : valuesOf(found.front());
}

std::size_t FbxRecords::depth() const {
    std::unordered_set<std::int64_t> nodes;
    std::vector<ParentLink> links;
    for (std::size_t index = 0; index < m_records.size(); ++index) {
        const std::string_view name = m_records[index].name;
        const std::vector<FbxValue> values = name == "Model" || name == "C" ? valuesOf(index) : std::vector<FbxValue>();
        if (name == "Model" && !values.empty())
            nodes.insert(values[0].whole);
        else if (values.size() >= 3 && values[0].text == "OO")
            links.push_back({values[1].whole, values[2].whole});
    }
    std::erase_if(links, [&](ParentLink link) { return !nodes.contains(link.child) || !nodes.contains(link.parent); });
    return std::max(m_nesting, depthOfHierarchy(links));
}

Eigen::Affine3d fbxSpace(const std::function<double(const std::string&, double)>& setting) {
    Eigen::Matrix3d axes = Eigen::Matrix3d::Zero();
    int row = 0;
    for (const std::string axis : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const double column = setting(axis, row);
        axes(row++, column > 1.5 ? 2 : static_cast<int>(column > 0.5)) = setting(axis + "Sign", 1) < 0 ? -1 : 1;
    }
    const double centimetresInUnit = setting("UnitScaleFactor", 1);
    return Eigen::Affine3d(axes * centimetresInUnit / 100);
}

} // namespace railwright
