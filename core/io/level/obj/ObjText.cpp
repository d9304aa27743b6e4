#include "core/io/level/obj/ObjText.h"

#include "core/io/level/MeshBuilder.h"

#include <QByteArray>
#include <QList>

namespace railwright {

namespace {

template <class Visit>
void forEachLine(std::string_view text, const Visit& visit) {
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        visit(text.substr(start, end - start));
    }
}

/// Whether the line starts with a keyword of one letter.
bool isStatement(std::string_view line, char keyword) {
    return line.size() > 1 && line[0] == keyword && (line[1] == ' ' || line[1] == '\t');
}

QList<QByteArray> wordsOf(std::string_view line) {
    return QByteArrayView(line).toByteArray().simplified().split(' ');
}

/// Zero, unless the vertex is so far out that floats would be over a millimetre apart.
Vec3 offsetFor(std::string_view vertex) {
    constexpr double step = 16'384;
    const QList<QByteArray> words = wordsOf(vertex);
    const Vec3 position{words.value(1).toDouble(), words.value(2).toDouble(), words.value(3).toDouble()};
    const bool far = std::isfinite(length(position)) && length(position) > step;
    return far ? Vec3{std::round(position.x), std::round(position.y), std::round(position.z)} : Vec3();
}

std::string shifted(std::string_view text, Vec3 offset) {
    QByteArray moved;
    forEachLine(text, [&](std::string_view line) {
        QList<QByteArray> words = isStatement(line, 'v') ? wordsOf(line) : QList<QByteArray>();
        for (std::size_t axis = 0; axis < 3 && words.size() > 3; ++axis) {
            QByteArray& word = words[static_cast<qsizetype>(axis) + 1];
            word = QByteArray::number(word.toDouble() - offset.*coordinates.at(axis), 'f', 6);
        }
        moved.append(words.isEmpty() ? QByteArrayView(line).toByteArray() : words.join(' ')).append('\n');
    });
    return moved.toStdString();
}

} // namespace

void tidyLines(std::string& text) {
    const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };
    std::size_t kept = 0;
    const auto endLine = [&] {
        while (kept > 0 && isBlank(text[kept - 1]))
            --kept;
        if (kept > 0 && text[kept - 1] != '\n')
            text[kept++] = '\n';
    };
    text += '\n';
    for (const char letter : std::string_view(text).substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)) {
        if (letter == '\n' || letter == '\r')
            endLine();
        else if (!isBlank(letter) || (kept > 0 && text[kept - 1] != '\n'))
            text[kept++] = letter;
    }
    text.resize(kept);
}

Vec3 prepareObj(std::string& text) {
    tidyLines(text);
    double triangles = 0;
    std::optional<Vec3> offset;
    forEachLine(text, [&](std::string_view line) {
        if (isStatement(line, 'o'))
            text[static_cast<std::size_t>(line.data() - text.data())] = 'g';
        if (isStatement(line, 'v') && !offset)
            offset = offsetFor(line);
        if (!isStatement(line, 'f'))
            return;
        int corners = 0;
        for (std::size_t index = 1; index + 1 < line.size(); ++index)
            corners += line[index] <= ' ' && line[index + 1] > ' ' ? 1 : 0;
        triangles += std::max(corners - 2, 0);
        requireFewEnough(triangles);
    });
    if (offset && *offset != Vec3())
        text = shifted(text, *offset);
    return offset.value_or(Vec3());
}

} // namespace railwright
