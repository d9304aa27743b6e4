#include "core/io/level/fbx/FbxRecord.h"

#include "core/base/Error.h"

#include <QByteArray>
#include <QtEndian>
#include <cmath>
#include <fmt/format.h>
#include <optional>
#include <utility>

namespace railwright {

namespace {

/// Ten million triangles have this many numbers in the colours of their corners.
constexpr std::size_t mostInFbxArray = 120'000'000;

void requireShortArray(std::size_t count) {
    if (count > mostInFbxArray)
        throw Error(fmt::format("one of its arrays is over the limit of {} million numbers. Export a part of it",
                                mostInFbxArray / 1'000'000));
}

/// Takes a little-endian number from the front of `bytes`. It is 0 if they are too few.
template <class Stored>
Stored takeStored(std::string_view& bytes) {
    const std::string_view taken = takeBytes(bytes, sizeof(Stored));
    return taken.size() == sizeof(Stored) ? qFromLittleEndian<Stored>(&taken.front()) : Stored();
}

/// Calls `use` with a number of the type that FBX's code stands for. An array has the code in lower case.
template <class Use>
auto withTypeOf(char code, const Use& use) {
    if (code == 'Y')
        return use(qint16());
    if (code == 'I' || code == 'i')
        return use(qint32());
    if (code == 'L' || code == 'l')
        return use(qint64());
    if (code == 'F' || code == 'f')
        return use(float());
    if (code == 'D' || code == 'd')
        return use(double());
    return use(quint8());
}

/// Converts a number. A real number that the integer type cannot hold becomes 0.
template <class Number, class Stored>
Number converted(Stored stored) {
    if constexpr (std::is_integral_v<Number> && !std::is_integral_v<Stored>)
        if (!(std::abs(stored) < static_cast<Stored>(std::numeric_limits<Number>::max())))
            return 0;
    return static_cast<Number>(stored);
}

std::optional<FbxValue> takeBinaryValue(std::string_view& bytes) {
    if (bytes.empty() || bytes[0] >= 'a')
        return std::nullopt;
    const char code = takeBytes(bytes, 1)[0];
    if (code == 'S' || code == 'R') {
        const auto size = takeStored<quint32>(bytes);
        return FbxValue{.text = takeBytes(bytes, size)};
    }
    return withTypeOf(code, [&]<class Stored>(Stored) {
        const auto number = takeStored<Stored>(bytes);
        return FbxValue{static_cast<double>(number), std::is_integral_v<Stored> ? converted<std::int64_t>(number) : 0};
    });
}

std::optional<FbxValue> takeTextValue(std::string_view& text) {
    constexpr std::string_view between = " \t\r\n,";
    for (takeBytes(text, text.find_first_not_of(between)); text.starts_with(';');
         takeBytes(text, text.find_first_not_of(between)))
        takeBytes(text, text.find_first_of("\r\n"));
    if (text.empty())
        return std::nullopt;
    if (text[0] == '"') {
        takeBytes(text, 1);
        const std::string_view quoted = takeBytes(text, text.find('"'));
        takeBytes(text, 1);
        return FbxValue{.text = quoted};
    }
    const std::string_view word = takeBytes(text, text.find_first_of(between));
    bool isWhole = false;
    const std::int64_t whole = QByteArrayView(word).toLongLong(&isWhole);
    return FbxValue{isWhole ? static_cast<double>(whole) : QByteArrayView(word).toDouble(), whole, word};
}

template <class Number, class Stored>
std::vector<Number> binaryArray(std::string_view bytes, std::string_view name) {
    constexpr std::size_t bestCompression = 1032; // zlib cannot shrink anything by more than this factor.
    const std::size_t count = takeStored<quint32>(bytes);
    const bool compressed = takeStored<quint32>(bytes) != 0;
    const std::size_t storedSize = takeStored<quint32>(bytes);
    std::string_view items = takeBytes(bytes, storedSize);
    requireShortArray(count);
    const std::size_t size = count * sizeof(Stored);
    QByteArray unpacked;
    if (compressed && size > 0 && size <= bestCompression * items.size()) {
        // qUncompress wants the size in front of zlib's stream.
        QByteArray stream(4, '\0');
        qToBigEndian(static_cast<quint32>(size), stream.data());
        unpacked = qUncompress(stream.append(QByteArrayView(items)));
        items = {unpacked.constData(), static_cast<std::size_t>(unpacked.size())};
    }
    if (items.size() < size)
        throw Error(fmt::format("it is damaged: its array \"{}\" is cut short", name));
    std::vector<Number> numbers(count);
    for (Number& number : numbers)
        number = converted<Number>(takeStored<Stored>(items));
    return numbers;
}

template <class Number>
std::vector<Number> decodeArray(const FbxRecord& record) {
    const std::string_view data = record.data;
    if (record.binary && !data.empty() && data[0] >= 'a')
        return withTypeOf(
            data[0], [&]<class Stored>(Stored) { return binaryArray<Number, Stored>(data.substr(1), record.name); });
    std::vector<Number> numbers;
    // A text file has the array's length in the record, and its numbers in a child.
    std::string_view rest = data.find('*') != std::string_view::npos && !record.binary ? record["a"].data : data;
    while (const std::optional<FbxValue> next = (record.binary ? takeBinaryValue : takeTextValue)(rest)) {
        numbers.push_back(next->whole != 0 ? converted<Number>(next->whole) : converted<Number>(next->number));
        requireShortArray(numbers.size());
    }
    return numbers;
}

} // namespace

std::vector<const FbxRecord*> FbxRecord::children() const {
    std::vector<const FbxRecord*> all;
    for (const FbxRecord* child = firstChild; child != nullptr; child = child->nextSibling)
        all.push_back(child);
    return all;
}

const FbxRecord& FbxRecord::operator[](std::string_view childName) const {
    static constexpr FbxRecord none;
    const FbxRecord* child = firstChild;
    while (child != nullptr && child->name != childName)
        child = child->nextSibling;
    return child != nullptr ? *child : none;
}

std::vector<FbxValue> FbxRecord::values() const {
    constexpr std::size_t mostValues = 1'000'000; // Only a text file's embedded image comes in more than a few parts.
    std::vector<FbxValue> all;
    std::string_view rest = data;
    while (const std::optional<FbxValue> next = (binary ? takeBinaryValue : takeTextValue)(rest)) {
        all.push_back(*next);
        if (all.size() > mostValues)
            throw Error(fmt::format("it is damaged: its record \"{}\" has too many values", name));
    }
    return all;
}

FbxValue FbxRecord::value() const {
    std::string_view rest = data;
    return (binary ? takeBinaryValue : takeTextValue)(rest).value_or(FbxValue());
}

template <class Number>
std::vector<Number> FbxRecord::array() const {
    constexpr std::size_t mostInAll = 600'000'000;
    std::vector<Number> numbers = decodeArray<Number>(*this);
    if (numbers.empty())
        return numbers;
    *numbersDecoded += numbers.size();
    if (*numbersDecoded > mostInAll)
        throw Error(fmt::format("its arrays are over the limit of {} million numbers in all. Export a part of it",
                                mostInAll / 1'000'000));
    return numbers;
}

template std::vector<float> FbxRecord::array() const;
template std::vector<double> FbxRecord::array() const;
template std::vector<std::int32_t> FbxRecord::array() const;
template std::vector<std::int64_t> FbxRecord::array() const;

} // namespace railwright
