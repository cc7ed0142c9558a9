#include<stdio.h>
#include<string.h>
#include<algorithm>
using namespace std;
int n,m,t,i,j,nx,ny;
int stx,sty,enx,eny,flog;
char tu[20][20];
int bj[20][20];
int fang[4][2]={{-1,0},{1,0},{0,-1},{0,1}};
void dfs(int x,int y,int num)
{
    if(flog==1)
        return;
    if(x==enx&&y==eny)
    {
        if(num==t)
            flog=1;
        return;
    }
    int ji=t-num-abs(x-enx)-abs(y-eny);
    if(ji<0||ji%2==1)
        return;
    for(i=0;i<4;i++)
    {
        nx=x+fang[i][0];
        ny=y+fang[i][1];
        if(nx>=0&&ny>=0&&nx<n&&ny<m&&bj[nx][ny]==0&&tu[nx][ny]!='X')
        {
            bj[nx][ny]=1;
            dfs(nx,ny,num+1);
            bj[nx][ny]=0;
        }
    }
}
int main()
{
    while(~scanf("%d%d%d",&n,&m,&t)&&n&&m&&t)
    {
        for(i=0;i<n;i++)
            scanf("%s",tu[i]);
        for(i=0;i<n;i++)
            for(j=0;j<m;j++)
            {
                if(tu[i][j]=='S')
                    stx=i,sty=j;
                if(tu[i][j]=='D')
                    enx=i,eny=j;
            }
        memset(bj,0,sizeof(bj));
        flog=0;
        dfs(stx,sty,0);
        if(flog)
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
