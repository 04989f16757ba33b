#pragma once

#include "model/io/raw.h"
#include "model/params/param.h"

namespace imprint {

enum class UpAxis { Auto, Y, Z };
enum class LengthUnit { Auto, Metre, Centimetre, Millimetre, Foot, Inch };

/// How a file becomes a terrain. What is not set comes from the file, or from a default that is reported.
struct ImportOptions {
    std::optional<int> resolution;

    UpAxis up = UpAxis::Auto;
    LengthUnit unit = LengthUnit::Auto;

    std::optional<double> width;
    std::optional<double> depth;
    std::optional<double> heightMin;
    std::optional<double> heightMax;
    ByteOrder byteOrder = ByteOrder::Auto;
    std::optional<int> rawWidth;
    bool southFirst = false;
    double scale = 1;
    std::vector<std::string> skippedParts; // of a mesh, by name

    bool operator==(const ImportOptions&) const = default;
};

const ParamTable<ImportOptions>& meshImportParams();
const ParamTable<ImportOptions>& imageImportParams();

/// Both of the above.
const ParamTable<ImportOptions>& importParams();

/// In the order of LengthUnit.
const std::vector<std::string>& lengthUnitNames();

/// `unit` must not be Auto.
double metresIn(LengthUnit unit);

} // namespace imprint
