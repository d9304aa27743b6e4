#pragma once

#include "core/io/level/MeshBuilder.h"

#include <QByteArray>
#include <QDir>
#include <map>

namespace railwright {

/// Finds and decodes the images that an OBJ or FBX file names, each of them once.
class TextureFiles {
public:
    /// `parts` gets the files that are read, and a warning for each image that cannot be. It must outlive this object.
    TextureFiles(const std::string& levelPath, std::size_t materialCount, LevelParts& parts);

    /// The image of that name, or null if it cannot be read. If the level holds a copy, `embedded` has its bytes.
    [[nodiscard]] Shared<Image> imageNamed(const std::string& name, const QByteArray& embedded = {});

private:
    [[nodiscard]] std::string pathOf(const std::string& name) const;

    QDir m_folder;
    int m_largestSide;
    LevelParts& m_parts;
    std::map<std::string, Shared<Image>> m_images;
};

/// Chooses the alpha mode of an OBJ or FBX material, and gives it an opacity. `hasOpacityMap` says whether the file
/// gives the material a texture for its transparency.
void setOpacity(FileMaterial& file, float opacity, bool hasOpacityMap);

} // namespace railwright
