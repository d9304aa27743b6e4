#include "core/io/level/Images.h"

#include "core/base/Error.h"
#include "core/io/level/InputFile.h"

#include <QImage>
#include <QImageReader>
#include <fmt/format.h>

namespace railwright {

Shared<Image> decodeImage(const QByteArray& bytes, int largest) {
    constexpr int megabytesOf16KImage = 1025;
    [[maybe_unused]] static const bool allowed = (QImageReader::setAllocationLimit(megabytesOf16KImage), true);
    QImage image = QImage::fromData(bytes);
    if (image.isNull())
        return nullptr;
    image.convertTo(QImage::Format_RGBA8888);
    const QSize size = image.size().boundedTo({largest, largest});
    const auto scaled = [&](const QImage& source) {
        return source.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    // Colour and alpha are scaled apart. Qt would multiply them, and lose the colour wherever an opaque material's
    // image happens to have no alpha.
    const QImage alpha =
        size == image.size()
            ? QImage()
            : scaled(image.convertToFormat(QImage::Format_Alpha8)).convertToFormat(QImage::Format_Alpha8);
    if (!alpha.isNull())
        image =
            scaled(std::move(image).convertToFormat(QImage::Format_RGBX8888)).convertToFormat(QImage::Format_RGBX8888);
    if (image.size() != size)
        throw std::bad_alloc();
    Image decoded{size.width(), size.height(), {image.constBits(), image.constBits() + image.sizeInBytes()}};
    for (int row = 0; row < alpha.height(); ++row)
        for (int column = 0; column < alpha.width(); ++column)
            decoded.pixels[4 * static_cast<std::size_t>(row * size.width() + column) + 3] =
                alpha.constScanLine(row)[column];
    return share(std::move(decoded));
}

QByteArray readImageFile(const std::string& path) {
    try {
        return QByteArray::fromStdString(readLevelBytes(path));
    } catch (const Error&) {
        return {};
    }
}

std::string unreadTextureWarning(const std::string& name, const std::string& path) {
    return fmt::format("the texture \"{}\" is missing or cannot be read, so it is left out{}", name,
                       letterCaseHint(path));
}

bool hasTransparency(const Image& image) {
    for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4)
        if (image.pixels[alpha] < 255)
            return true;
    return false;
}

} // namespace railwright
