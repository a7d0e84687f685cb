<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-peg-solitaire">
    <comment>Peg solitaire game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="app.pegsolitaire.PegSolitaire"/>
    <glob pattern="*.peg"/>
    <glob pattern="*.pegs"/>
  </mime-type>
</mime-info>
