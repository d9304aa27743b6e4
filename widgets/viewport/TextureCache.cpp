#include "widgets/viewport/TextureCache.h"

#include <QImage>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace railwright {

using namespace Qt3DRender;

namespace {

/// Hands an image's bytes to Qt 3D as they are. `QPaintedTextureImage` would lose the colour of transparent texels.
class ImageBytes : public QTextureImageDataGenerator {
public:
    explicit ImageBytes(const Shared<Image>& image) : m_image(image) {}

    QTextureImageDataPtr operator()() override {
        auto data = QTextureImageDataPtr::create();
        if (const Shared<Image> image = m_image.lock())
            data->setImage(QImage(image->pixels.data(), image->width, image->height, QImage::Format_RGBA8888));
        return data;
    }
    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }
    [[nodiscard]] qintptr id() const override { return Qt3DCore::functorTypeId<ImageBytes>(); }

private:
    std::weak_ptr<const Image> m_image;
};

class TextureImage : public QAbstractTextureImage {
public:
    explicit TextureImage(const Shared<Image>& image) : m_bytes(new ImageBytes(image)) {}

protected:
    [[nodiscard]] QTextureImageDataGeneratorPtr dataGenerator() const override { return m_bytes; }

private:
    QTextureImageDataGeneratorPtr m_bytes;
};

QTextureWrapMode::WrapMode wrapModeOf(Wrap wrap) {
    constexpr std::array modes{QTextureWrapMode::Repeat, QTextureWrapMode::ClampToEdge,
                               QTextureWrapMode::MirroredRepeat};
    return modes.at(static_cast<std::size_t>(wrap));
}

} // namespace

QAbstractTexture* TextureCache::of(const Texture& texture, bool isColour) {
    Entry& entry = m_entries[{texture.image.get(), texture.wrap, texture.pixelated, texture.mipmapped, isColour}];
    if (entry.node != nullptr)
        return entry.node;
    // Nothing may be changed on a texture once it has been drawn, because Qt 3D then makes it again without its image.
    entry = {texture.image, new QTexture2D(m_root)};
    entry.node->setFormat(isColour ? QAbstractTexture::SRGB8_Alpha8 : QAbstractTexture::RGBA8_UNorm);
    entry.node->setGenerateMipMaps(texture.mipmapped);
    entry.node->setMinificationFilter(texture.mipmapped ? QAbstractTexture::LinearMipMapLinear
                                                        : QAbstractTexture::Linear);
    entry.node->setMagnificationFilter(texture.pixelated ? QAbstractTexture::Nearest : QAbstractTexture::Linear);
    entry.node->wrapMode()->setX(wrapModeOf(texture.wrap[0]));
    entry.node->wrapMode()->setY(wrapModeOf(texture.wrap[1]));
    entry.node->addTextureImage(new TextureImage(texture.image));
    ++m_texturesUploaded;
    return entry.node;
}

void TextureCache::dropUnused() {
    std::erase_if(m_entries, [](const auto& pair) {
        const bool gone = pair.second.image.expired();
        if (gone)
            delete pair.second.node;
        return gone;
    });
}

} // namespace railwright
