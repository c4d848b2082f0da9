# For `npm run release`. There is no `electronDist` here, on purpose: a release holds the official Electron only.
appId: party.plunk.app
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: out/release
  buildResources: resources
icon: resources/icon-1024.png

# Everything is bundled, so no node_modules are needed and nothing is compiled.
files:
  - out/{main,preload,renderer,phone}/**
  - resources/**
  - LICENSE
npmRebuild: false
asar: true
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Plunk has no cookies, and this would make macOS ask for the keychain.
  enableCookieEncryption: false
  # Flipping a fuse breaks the signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

mac:
  category: public.app-category.dice-games
  target:
    - target: dmg
      arch: [arm64, x64]
  extendInfo:
    NSLocalNetworkUsageDescription: Plunk lets phones on your network join the game.

win:
  target: nsis

linux:
  category: Game
  executableName: plunk
  target: [AppImage, tar.gz]
