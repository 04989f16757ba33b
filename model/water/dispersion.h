#pragma once

#include <array>
#include <vector>

namespace imprint {

constexpr int mostRippleLevels = 8;

/// The weights with which a pyramid of Laplacians stands for `k tanh(kH)`, so that `h'' = -g K h` has water's
/// own frequencies. Lengths are in cells.
///
/// `K = sum(w[l] * up^l(laplacian(down^l(h))))`, where `down` is the (1 3 3 1)/8 filter and `up` its
/// transpose.
class Dispersion {
public:
    /// Fitted on first use, for a pyramid of 1 to mostRippleLevels levels.
    static const Dispersion& of(int levels);

    /// Never negative, which keeps the waves' energy from growing.
    float weight(int level, float depth) const;

private:
    explicit Dispersion(int levels);

    std::vector<std::array<float, mostRippleLevels>> m_byDepth;
};

} // namespace imprint
