#include "core/io/level/fbx/FbxRecords.h"

#include "core/base/Error.h"
#include "core/io/level/Hierarchy.h"

#include <QtEndian>
#include <fmt/format.h>
#include <utility>

namespace railwright {

namespace {

constexpr const char* fbxIsCutShort = "it is damaged or cut short: it ends in the middle of a record";

void requireFbx7(std::int64_t version) {
    if (version > 0 && version < 7000)
        throw Error(fmt::format("it is FBX {}.{}, and Railwright reads only FBX 7.0 and later. Export it again as FBX "
                                "2011 or newer",
                                version / 1000, version / 100 % 10));
}

} // namespace

FbxRecords::FbxRecords(std::string bytes) : m_bytes(std::move(bytes)), m_records(1) {
    open(m_bytes.size());
    if (m_bytes.starts_with("Kaydara FBX Binary")) {
        readBinary();
    } else {
        readText();
        m_version = (*this)["FBXHeaderExtension"]["FBXVersion"].value().whole;
        requireFbx7(m_version);
    }
    if (!(*this)["Objects"].exists() || !(*this)["Connections"].exists())
        throw Error("it is not an FBX file, or it is cut short: it lacks the lists of objects and connections");
}

void FbxRecords::add(const FbxRecord& record) {
    constexpr std::size_t mostRecords = 20'000'000;
    if (m_records.size() > mostRecords)
        throw Error(
            fmt::format("it is over the limit of {} million records. Export a part of it", mostRecords / 1'000'000));
    FbxRecord& added = m_records.emplace_back(record);
    added.numbersDecoded = &m_numbersDecoded;
    *std::exchange(m_open.back().nextChild, &added.nextSibling) = &added;
}

void FbxRecords::open(std::uint64_t end) {
    requireShallow(m_open.size());
    m_open.push_back({&m_records.back().firstChild, end});
}

/// A binary record has its end, the count and size of its values, its name, those values, and then its own records.
void FbxRecords::readBinary() {
    constexpr std::size_t byteOrderAt = 22;
    constexpr std::size_t headerSize = 27;
    const std::string_view bytes = m_bytes;
    if (bytes.size() < headerSize)
        throw Error(fbxIsCutShort);
    if (bytes[byteOrderAt] != 0)
        throw Error("it is big-endian FBX, which Railwright cannot read. Export it again");
    m_version = qFromLittleEndian<quint32>(&bytes[byteOrderAt + 1]);
    requireFbx7(m_version);
    const std::size_t word = m_version >= 7500 ? 8 : 4;
    const auto wordAt = [&](std::size_t at) -> std::uint64_t {
        return word == 8 ? qFromLittleEndian<quint64>(&bytes[at]) : qFromLittleEndian<quint32>(&bytes[at]);
    };
    for (std::size_t at = headerSize; at + 3 * word < bytes.size();) {
        while (at >= m_open.back().end)
            m_open.pop_back();
        const std::uint64_t end = wordAt(at);
        if (end == 0 && m_open.size() == 1)
            break;
        std::string_view rest = bytes.substr(at + 3 * word + 1);
        const std::string_view name = takeBytes(rest, static_cast<unsigned char>(bytes[at + 3 * word]));
        const std::string_view data = takeBytes(rest, wordAt(at + 2 * word));
        at = bytes.size() - rest.size();
        if (end == 0)
            continue;
        if (end < at || end > m_open.back().end)
            throw Error(fbxIsCutShort);
        add({name, data, true});
        if (end > at)
            open(end);
    }
}

/// A text record is a name, a colon and its values, and then perhaps its own records in braces.
void FbxRecords::readText() {
    const std::string_view text = std::string_view(m_bytes).substr(m_bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    bool inValues = false;
    const auto endValuesAt = [&](std::size_t at) {
        if (std::exchange(inValues, false))
            m_records.back().data.remove_suffix(text.size() - at);
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char mark = text[at];
        if (mark == '"' || mark == ';') {
            at = std::min(mark == '"' ? text.find('"', at + 1) : text.find_first_of("\r\n", at), text.size());
        } else if (mark == ':') {
            const std::size_t start = at == 0 ? 0 : text.find_last_of(" \t\r\n{}\":", at - 1) + 1;
            endValuesAt(start);
            add({text.substr(start, at - start), text.substr(at + 1)});
            inValues = true;
        } else if (mark == '{' || mark == '}') {
            endValuesAt(at);
            if (mark == '{')
                open();
            else if (m_open.size() > 1)
                m_open.pop_back();
        }
    }
    if (m_open.size() > 1)
        throw Error(fbxIsCutShort);
}

} // namespace railwright
