#include "core/io/export/GltfFile.h"

#include <QByteArray>
#include <QtEndian>

namespace railwright {

namespace {

template <class Number>
std::string littleEndianBytes(std::span<const Number> numbers) {
    std::string bytes(numbers.size_bytes(), '\0');
    qToLittleEndian<Number>(numbers.data(), std::ssize(numbers), bytes.data());
    return bytes;
}

void writeBuffer(const Output& output, std::span<const std::vector<float>> arrays) {
    constexpr std::size_t floatsInPiece = 65'536;
    for (const std::span<const float> array : arrays)
        for (std::size_t first = 0; first < array.size(); first += floatsInPiece)
            output(littleEndianBytes(array.subspan(first, std::min(floatsInPiece, array.size() - first))));
}

void writeBufferAsBase64(const Output& output, std::span<const std::vector<float>> arrays) {
    QByteArray waiting;
    writeBuffer(
        [&](std::string_view bytes) {
            // Base64 encodes three bytes at a time, and only the very end may be padded.
            const qsizetype ready = waiting.append(QByteArrayView(bytes)).size() / 3 * 3;
            output(waiting.first(ready).toBase64().toStdString());
            waiting.remove(0, ready);
        },
        arrays);
    output(waiting.toBase64().toStdString());
}

} // namespace

void writeGltfFile(const Output& output, Json document, std::span<const std::vector<float>> arrays, bool binary) {
    std::size_t bufferSize = 0;
    for (const std::span<const float> array : arrays)
        bufferSize += array.size_bytes();
    document["buffers"][0]["byteLength"] = bufferSize;
    if (!binary) {
        constexpr std::string_view uriStart = "data:application/octet-stream;base64,";
        document["buffers"][0]["uri"] = uriStart;
        const std::string text = printJson(document);
        // The buffers are printed last, so this cannot find a camera's name.
        const std::size_t dataAt = text.rfind(uriStart) + uriStart.size();
        output(std::string_view(text).substr(0, dataAt));
        writeBufferAsBase64(output, arrays);
        output(std::string_view(text).substr(dataAt));
        return;
    }
    std::string text = printJson(document);
    text.append(-text.size() & 3U, ' ');
    const auto word = [](std::size_t value) {
        return littleEndianBytes<quint32>(std::array{static_cast<quint32>(value)});
    };
    constexpr std::size_t bytesInHeaders = 28;
    output("glTF" + word(2) + word(bytesInHeaders + text.size() + bufferSize));
    output(word(text.size()) + "JSON" + text);
    output(word(bufferSize) + "BIN" + '\0');
    writeBuffer(output, arrays);
}

} // namespace railwright
