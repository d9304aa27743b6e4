#include "core/io/level/TextureFiles.h"

#include "core/io/level/Images.h"
#include "core/io/level/InputFile.h"

#include <QUrl>

namespace railwright {

TextureFiles::TextureFiles(const std::string& levelPath, std::size_t materialCount, LevelParts& parts)
    : m_folder(QFileInfo(QString::fromStdString(levelPath)).dir()), m_largestSide(largestImageSide(materialCount)),
      m_parts(parts) {}

std::string TextureFiles::pathOf(const std::string& name) const {
    // The name is often a path on the artist's machine, while the file lies beside the level.
    const QString given = QString::fromStdString(name).replace('\\', '/');
    const QStringList guesses{given, QUrl::fromPercentEncoding(given.toUtf8()), QFileInfo(given).fileName()};
    for (const QString& guess : guesses)
        if (QFileInfo(m_folder, guess).isFile())
            return m_folder.filePath(guess).toStdString();
    const std::string first = m_folder.filePath(given).toStdString();
    return letterCaseHint(first).empty() ? m_folder.filePath(guesses.back()).toStdString() : first;
}

Shared<Image> TextureFiles::imageNamed(const std::string& name, const QByteArray& embedded) {
    const auto [entry, isNew] = m_images.try_emplace(name);
    if (!isNew)
        return entry->second;
    const std::string path = embedded.isEmpty() ? pathOf(name) : std::string();
    const QByteArray bytes = path.empty() ? embedded : readImageFile(path);
    if (!path.empty() && !bytes.isEmpty())
        m_parts.files.push_back(path);
    entry->second = decodeImage(bytes, m_largestSide);
    if (!entry->second)
        m_parts.warnings.push_back(unreadTextureWarning(name, path));
    return entry->second;
}

void setOpacity(FileMaterial& file, float opacity, bool hasOpacityMap) {
    // Several exporters write 0 for a surface that is not transparent at all.
    file.colour[3] = opacity > 0 ? opacity : 1;
    const Shared<Image>& image = file.material.baseColour.image;
    if (file.colour[3] < 1)
        file.material.alphaMode = AlphaMode::Blend;
    else if (hasOpacityMap && image && hasTransparency(*image))
        file.material.alphaMode = AlphaMode::Mask;
}

} // namespace railwright
