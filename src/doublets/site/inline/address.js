// Some hosts turn folder/index.html into /folder, or page.html into /page/. Either would lead every relative
// address of the page astray, so this runs before the first of them. An embedded game sheds the rest of its page here too.
{
  const { pathname, search, hash } = location;
  const page = document.currentScript?.dataset.page;
  if (page === "play" && /[#&]embed=1(&|$)/.test(hash)) document.documentElement.classList.add("embedded");
  const isBareFolder = page === "index" && !/(\/|\/index|\.html?)$/.test(pathname);
  const isFalseFolder = page !== "index" && pathname.endsWith(`/${page}/`);
  if (isBareFolder || isFalseFolder)
    history.replaceState(null, "", (isBareFolder ? `${pathname}/` : pathname.slice(0, -1)) + search + hash);
}
